add_native_module(lines module.cpp scanner.cpp)
