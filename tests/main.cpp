#include <gmock/gmock.h>

#include "os/confined.h"

int main(int argc, char** argv) {
    ember::os::ConfinedWork::serveIfAsked();
    testing::InitGoogleMock(&argc, argv);
    return RUN_ALL_TESTS();
}
