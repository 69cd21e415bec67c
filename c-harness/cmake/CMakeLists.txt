# A C++ project that uses an installed flipko:
#   cmake -S . -B build -DCMAKE_PREFIX_PATH=DIR && cmake --build build && build/perft
cmake_minimum_required(VERSION 3.16)
project(perft CXX)

find_package(PkgConfig REQUIRED)
pkg_check_modules(FLIPKO REQUIRED IMPORTED_TARGET flipko)

add_executable(perft perft.cpp)
target_compile_features(perft PRIVATE cxx_std_17)
target_link_libraries(perft PRIVATE PkgConfig::FLIPKO)
