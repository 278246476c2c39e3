#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <new>

namespace wc::ai {

/// An allocator for tables that are read at random: on small pages, finding the page costs more
/// than reading it.
template <typename T>
struct LargePages {
    using value_type = T;
    static constexpr std::size_t kPage = 2 << 20;

    T* allocate(std::size_t count) {
        const std::size_t bytes = (count * sizeof(T) + kPage - 1) / kPage * kPage;
        void* memory = ::operator new (bytes, std::align_val_t{kPage});
        ::madvise(memory, bytes, MADV_HUGEPAGE);  // Only advice: if refused, the pages are small.
        return static_cast<T*>(memory);
    }
    void deallocate(T* memory, std::size_t /*count*/) {
        ::operator delete (memory, std::align_val_t{kPage});
    }
    bool operator==(const LargePages&) const = default;
};

}  // namespace wc::ai
