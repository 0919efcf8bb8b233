#pragma once

#include "typing/block_list.hpp"

namespace qd {

inline const typing::BlockList& shippedBlockList() {
    static const typing::BlockList kBlocked{QUILLDASH_CHECKOUT "/assets/blocked"};
    return kBlocked;
}

}  // namespace qd
