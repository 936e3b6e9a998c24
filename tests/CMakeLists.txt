find_package(Qt6 6.4 REQUIRED COMPONENTS Test Widgets)
add_compile_definitions(QT_NO_KEYWORDS WAYMARK_PROGRAM="$<TARGET_FILE:waymark>"
                        WAYMARK_BUILD_DIR="${PROJECT_BINARY_DIR}" WAYMARK_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC waymark_app Qt6::Test)
target_precompile_headers(test_support PRIVATE <QTest> <QWidget> <random>)

# Each file is a test program, named after its folder and itself.
file(GLOB test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
foreach(file IN LISTS test_files)
    string(REGEX REPLACE "(.*)/(.*)_test.cpp" "\\1_\\2" name ${file})
    add_executable(${name} ${file})
    target_link_libraries(${name} PRIVATE test_support waymark_resources)
    target_precompile_headers(${name} REUSE_FROM test_support)
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8" TIMEOUT 900
                         SKIP_REGULAR_EXPRESSION " 0 failed, [1-9] skipped")
endforeach()
# These try other programs, or cap the memory, which sanitizers do not allow.
set_tests_properties(formats_engines formats_limits app_install PROPERTIES LABELS unsanitized)

# Built here too, so that the warnings and the lint cover it.
add_executable(example ${PROJECT_SOURCE_DIR}/docs/example/walk.cpp)
target_link_libraries(example PRIVATE Waymark::core)

file(GLOB benchmark_sources CONFIGURE_DEPENDS benchmarks/*.cpp)
add_executable(benchmarks ${benchmark_sources})
target_link_libraries(benchmarks PRIVATE test_support waymark_resources)
target_precompile_headers(benchmarks REUSE_FROM test_support)

# Always compiled, so that the warnings and the lint cover it.
add_library(fuzz_target OBJECT fuzz/fuzzer.cpp)
target_link_libraries(fuzz_target PUBLIC waymark_render)
if(WAYMARK_FUZZER)
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE fuzz_target waymark_resources -fsanitize=fuzzer)
endif()
