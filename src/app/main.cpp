#include "app/flags.hpp"
#include "app/program.hpp"
#include "platform/system.hpp"

int main(int argc, char** argv) {
    qd::platform::prepare();
    return qd::app::exitStatusOf(
        [=] { qd::app::runProgram(qd::app::parseFlags({argv + 1, argv + argc})); });
}
