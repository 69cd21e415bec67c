# A C++ project that uses an installed flipko:
#   cmake -S . -B build -DCMAKE_PREFIX_PATH=DIR && cmake --build build && build/perft
cmake_minimum_required(VERSION 3.16)
project(perft CXX)

find_package(flipko 0.3 REQUIRED)

add_executable(perft perft.cpp)
target_compile_features(perft PRIVATE cxx_std_17)
target_link_libraries(perft PRIVATE flipko::flipko)

# The same program, which needs no libflipko.so to run.
add_executable(perft_static perft.cpp)
target_compile_features(perft_static PRIVATE cxx_std_17)
target_link_libraries(perft_static PRIVATE flipko::static)
