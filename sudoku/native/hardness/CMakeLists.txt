add_native_module(hardness module.cpp)
