#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "core/processor.h"

namespace ember::hashlife {

// Stores each distinct item once, and names it by an index above 0. This is called hash consing, or interning.
// An item has `hash()`, `sameAs(other)`, and a field `next` that chains the items of one bucket.
template <class Item>
class InternTable {
public:
    using Index = std::uint32_t;
    static constexpr std::size_t bucketsPerItem = 2;  // At least. Short chains save waits for memory.
    static constexpr std::size_t bytesPerItem = sizeof(Item) + bucketsPerItem * sizeof(Index);

    InternTable() { addChunk(); }

    // References stay valid when items are added.
    Item& operator[](Index index) { return chunks_[index / chunkItems][index % chunkItems]; }
    const Item& operator[](Index index) const { return chunks_[index / chunkItems][index % chunkItems]; }

    // The index of the item that is the same as this one. It is added if there is none.
    Index intern(const Item& item) {
        const std::size_t hash = item.hash();
        for (Index* toIndex = &bucketOf(hash); *toIndex != 0; toIndex = &(*this)[*toIndex].next) {
            const Index index = *toIndex;
            if (!(*this)[index].sameAs(item)) continue;
            // What has been wanted once is likely to be wanted again, so it moves to the front of its chain.
            *toIndex = (*this)[index].next;
            link(index, hash);
            return index;
        }
        if (bucketsPerItem * ++count_ > buckets_.size()) doubleBuckets();
        const Index index = takeFreeIndex();
        (*this)[index] = item;
        link(index, hash);
        return index;
    }

    // In a large table, `intern` mostly waits for memory. Call this for several items first, and those waits
    // overlap.
    // GCC drops a call that does nothing else, unless it is inlined.
    EMBER_INLINE void prefetch(const Item& item) { prefetchMemory(&(*this)[bucketOf(item.hash())]); }

    // Every index is below this.
    Index end() const { return end_; }
    std::size_t bytesInUse() const { return count_ * bytesPerItem; }
    // With the room for items to come.
    std::size_t bytesHeld() const {
        return chunks_.size() * chunkItems * sizeof(Item) + buckets_.size() * sizeof(Index);
    }

    // Frees the items that are not marked, for `intern` to use again.
    void sweep(const std::vector<bool>& marked) {
        std::ranges::fill(buckets_, 0);
        count_ = 0;
        firstFree_ = 0;
        for (Index index = end_ - 1; index > 0; --index) {
            if (marked[index]) {
                link(index, (*this)[index].hash());
                ++count_;
            } else {
                (*this)[index].next = std::exchange(firstFree_, index);
            }
        }
    }

private:
    static constexpr Index chunkItems = 256;
    static constexpr std::size_t firstBuckets = 256;

    Index& bucketOf(std::size_t hash) { return buckets_[hash & (buckets_.size() - 1)]; }
    void link(Index index, std::size_t hash) { (*this)[index].next = std::exchange(bucketOf(hash), index); }

    void addChunk() { chunks_.push_back(std::make_unique<Item[]>(chunkItems)); }
    Index takeFreeIndex() {
        if (firstFree_ != 0) return std::exchange(firstFree_, (*this)[firstFree_].next);
        if (end_ / chunkItems == chunks_.size()) addChunk();
        return end_++;
    }

    // There have never been as many items as there are now, so no index is free.
    void doubleBuckets() {
        const std::size_t size = 2 * buckets_.size();
        buckets_ = std::vector<Index>();  // The old ones are freed first.
        buckets_.resize(size);
        for (Index index = 1; index < end_; ++index) link(index, (*this)[index].hash());
    }

    std::vector<std::unique_ptr<Item[]>> chunks_;
    std::vector<Index> buckets_ = std::vector<Index>(firstBuckets);
    std::size_t count_ = 0;
    Index end_ = 1;
    Index firstFree_ = 0;
};

}  // namespace ember::hashlife
