#include "app/content.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/temporary_folder.hpp"

namespace qd::app {
namespace {

TEST(InstalledSheets, EachThatIsMissingIsNamedAtTheStart) {
    const TemporaryFolder folder;
    std::vector<std::filesystem::path> indexes;
    for (const auto& file :
         std::filesystem::directory_iterator{QUILLDASH_CHECKOUT "/assets/sprites"}) {
        const auto copy = folder.write(file.path().filename(), "");
        if (copy.extension() == ".txt") {
            indexes.push_back(copy);
        }
    }
    ASSERT_GT(indexes.size(), 4);
    EXPECT_NO_THROW(requireSheets(folder.path()));

    for (const auto& index : indexes) {
        const auto picture = std::filesystem::path{index}.replace_extension(".png");
        remove(index);
        remove(picture);
        EXPECT_THAT([&] { requireSheets(folder.path()); },
                    testing::ThrowsMessage<std::runtime_error>(
                        testing::HasSubstr(picture.string() + " is missing")));
        folder.write(index.filename(), "");
        folder.write(picture.filename(), "");
    }
}

}  // namespace
}  // namespace qd::app
