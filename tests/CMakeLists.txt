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
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8" TIMEOUT 600)
endforeach()
# Where one of the engines is missing, and nothing failed.
set_tests_properties(formats_engines PROPERTIES SKIP_REGULAR_EXPRESSION " 0 failed, [1-9] skipped")

# Built here too, so that the warnings and the lint cover it.
add_executable(example ${PROJECT_SOURCE_DIR}/docs/example/walk.cpp)
target_link_libraries(example PRIVATE Waymark::core)

file(GLOB benchmark_sources CONFIGURE_DEPENDS benchmarks/*.cpp)
add_executable(benchmarks ${benchmark_sources})
target_link_libraries(benchmarks PRIVATE test_support waymark_resources)
target_precompile_headers(benchmarks REUSE_FROM test_support)
