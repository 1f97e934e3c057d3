// The engine for one instruction set, in the namespace that the build names as CPU_PATH.
#include "path.hpp"

#include "batch.hpp"
#include "carve.hpp"
#include "single.hpp"

namespace lanes::CPU_PATH {

const Path path{
    .solve = [](const Question& question,
                Watch& watch) { return SingleSolver(question, watch).run(); },
    .solve_batch = [](const Batch& batch, Watch& watch) { BatchSolver(batch, watch).run(); },
    .carve = [](const Order& order, Watch& watch) { Carver(order, watch).run(); },
};

}  // namespace lanes::CPU_PATH
