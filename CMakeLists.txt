cmake_minimum_required(VERSION 3.18)
project(sudoku_di LANGUAGES NONE)

# Without a toolchain that can build the core, the product runs in Python. With one, a compile
# error fails the install.
macro(install_without_core cause)
  message(WARNING "${cause}, so sudoku-di will run in Python alone: more slowly, and without nested chains.")
  return()
endmacro()

include(CheckLanguage)
check_language(CXX)
if(NOT CMAKE_CXX_COMPILER)
  install_without_core("No C++ compiler was found")
endif()
enable_language(CXX)

if(NOT cxx_std_20 IN_LIST CMAKE_CXX_COMPILE_FEATURES)
  install_without_core("The C++ compiler is older than C++20")
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
try_compile(TOOLCHAIN_SUITS ${CMAKE_BINARY_DIR}/probe ${CMAKE_SOURCE_DIR}/sudoku/native/probe.cpp)
if(NOT TOOLCHAIN_SUITS)
  install_without_core("The C++ compiler or its library lacks what sudoku/native/probe.cpp uses")
endif()

find_package(Python 3.11 COMPONENTS Interpreter Development.Module)
if(NOT Python_FOUND)
  install_without_core("Python's header files were not found")
endif()
find_package(nanobind CONFIG REQUIRED)

# Each folder of sudoku/native is one extension module, so a command loads only what it needs.
function(add_native_module name)
  nanobind_add_module(_${name} NOMINSIZE ${ARGN})
  if(NOT MSVC)
    target_compile_options(_${name} PRIVATE -Wall -Wextra)
  endif()
  install(TARGETS _${name} LIBRARY DESTINATION sudoku/native)
endfunction()

file(GLOB module_lists CONFIGURE_DEPENDS sudoku/native/*/CMakeLists.txt)
foreach(module_list IN LISTS module_lists)
  get_filename_component(module_folder ${module_list} DIRECTORY)
  add_subdirectory(${module_folder})
endforeach()
