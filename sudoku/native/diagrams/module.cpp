// The twins of the loops that the logic for variants spends its time in.
#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "diagram.hpp"
#include "trials.hpp"

namespace nb = nanobind;
using namespace diagrams;

NB_MODULE(_diagrams, module) {
  nb::set_leak_warnings(false);  // Cached objects may outlive the interpreter's last collection.
  nb::class_<Diagram>(module, "Diagram")
      .def("narrowed",
           [](const Diagram& diagram, const Numbers& masks) {
             return nb::tuple(nb::cast(diagram.narrowed(masks)));
           })
      .def("fewest", &Diagram::fewest);
  nb::class_<Demands>(module, "Demands")
      .def(nb::init<int, std::size_t, std::vector<Tie>, std::vector<Total>, std::vector<Layers>,
                    bool>())
      .def("diagram", &Demands::diagram);
  nb::class_<Setting>(module, "Setting")
      .def(nb::init<Numbers, std::vector<Numbers>, std::vector<std::pair<Numbers, int>>,
                    Propagators, Propagators>())
      .def("failing_round", [](const Setting& setting, int cell, int digit, int most_rounds) {
        return Trial(setting).failing_round(cell, digit, most_rounds);
      });
}
