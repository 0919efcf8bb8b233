#pragma once

#include "typing/block_list.hpp"

namespace qd {

inline const BlockList& shippedBlockList() {
    static const BlockList kBlocked{QUILLDASH_CHECKOUT "/assets/blocked"};
    return kBlocked;
}

}  // namespace qd
