add_native_module(repair module.cpp)
