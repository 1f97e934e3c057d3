cmake_minimum_required(VERSION 3.18)
project(sudoku_di LANGUAGES NONE)

# Without a compiler the product runs in Python. With one, a compile error fails the install.
include(CheckLanguage)
check_language(CXX)
if(NOT CMAKE_CXX_COMPILER)
  message(WARNING "No C++ compiler was found: sudoku-di will run without its compiled core.")
  return()
endif()
enable_language(CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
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
