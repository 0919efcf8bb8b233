find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

get_directory_property(libraries DIRECTORY ${PROJECT_SOURCE_DIR}/src BUILDSYSTEM_TARGETS)
foreach(library ${libraries})
    string(REPLACE qd_ "" module ${library})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${module}/*.cpp)
    if(WIN32)
        # These fork, or change a limit or a user of the process.
        list(FILTER sources EXCLUDE REGEX "/(app/program/.*|posix/.*|audio/mixer_test.cpp)$")
    endif()
    if(NOT sources)
        continue()
    endif()
    set(tests ${module}_tests)
    add_executable(${tests} ${sources})
    target_include_directories(${tests} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_definitions(${tests} PRIVATE QUILLDASH_CHECKOUT="${PROJECT_SOURCE_DIR}"
                                                QUILLDASH_FONTS="${QUILLDASH_FONTS}")
    # The work is done in the modules, and optimising the tests would only slow the build.
    # With none at all, the names of templates overflow a Windows object file.
    target_compile_options(${tests} PRIVATE $<IF:$<BOOL:${WIN32}>,-Og,-O0>)
    target_link_libraries(${tests} PRIVATE qd_${module} GTest::gmock_main rapidcheck)
    if(WIN32)
        # Wine is slow to start a program, so each is started only a few times.
        foreach(shard 0 1 2)
            add_test(NAME ${module}_${shard} COMMAND wine $<TARGET_FILE:${tests}>
                     --gtest_brief=1 --gtest_filter=-BothOutputs.*)
            set_tests_properties(${module}_${shard} PROPERTIES LABELS ${module}
                                 ENVIRONMENT "GTEST_TOTAL_SHARDS=3;GTEST_SHARD_INDEX=${shard}")
        endforeach()
    else()
        gtest_discover_tests(${tests} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                             TEST_FILTER -BothOutputs.* PROPERTIES LABELS ${module})
    endif()
endforeach()

# The promises are tested on the shipped zones and modes.
target_link_libraries(run_tests PRIVATE qd_game)
target_link_libraries(race_tests PRIVATE qd_content)

# The HUD is laid out as it is painted.
target_link_libraries(screens_tests PRIVATE qd_render)

if(NOT QUILLDASH_SYSTEM STREQUAL linux)
    return()
endif()

# The layout tests again, in each language. Too slow to repeat under the sanitizers and Wine.
file(GLOB_RECURSE translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/translations/*.po)
foreach(translation ${translations})
    cmake_path(GET translation STEM code)
    add_test(NAME translation_${code} COMMAND ${PROJECT_SOURCE_DIR}/scripts/translations check ${code})
    set_tests_properties(translation_${code} PROPERTIES LABELS translations
                         ENVIRONMENT QUILLDASH_BUILD=${PROJECT_BINARY_DIR})
endforeach()

# OpenGL needs a display.
add_test(NAME BothOutputs COMMAND xvfb-run --auto-servernum
         "--server-args=-screen 0 640x480x24 -noreset" $<TARGET_FILE:render_tests>
         --gtest_filter=BothOutputs.*)
set_tests_properties(BothOutputs PROPERTIES LABELS opengl)

add_library(swap_queue MODULE tools/swap_queue.cpp)
target_link_libraries(swap_queue PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(app_tests quilldash swap_queue)
target_compile_definitions(app_tests PRIVATE QUILLDASH_PROGRAM="$<TARGET_FILE:quilldash>"
                                             QUILLDASH_SWAP_QUEUE="$<TARGET_FILE:swap_queue>")

add_executable(quilldash-frames tools/frames.cpp)
target_include_directories(quilldash-frames PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(quilldash-frames PRIVATE qd_app)

# What scripts/benchmark runs.
find_package(benchmark REQUIRED)
add_executable(game_bench bench/history_bench.cpp bench/long_play_bench.cpp screens/test_game.cpp)
target_include_directories(game_bench PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(game_bench PRIVATE QUILLDASH_CHECKOUT="${PROJECT_SOURCE_DIR}"
                                              QUILLDASH_FONTS="${QUILLDASH_FONTS}")
target_link_libraries(game_bench PRIVATE qd_screens benchmark::benchmark_main)

add_executable(quilldash-balance bench/balance.cpp ${PROJECT_SOURCE_DIR}/src/app/key_files.cpp)
target_include_directories(quilldash-balance PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(quilldash-balance PRIVATE QUILLDASH_CHECKOUT="${PROJECT_SOURCE_DIR}")
target_link_libraries(quilldash-balance PRIVATE qd_game)

foreach(program late_start tour)
    add_executable(${program} bench/${program}.cpp)
    target_link_libraries(${program} PRIVATE qd_app)
endforeach()
add_executable(bare_window bench/bare_window.cpp)
target_link_libraries(bare_window PRIVATE qd_media)
add_library(slow_display MODULE bench/slow_display.cpp)
target_link_libraries(slow_display PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(slow_display PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
