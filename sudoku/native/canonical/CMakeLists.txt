add_native_module(canonical module.cpp refinement.cpp)
