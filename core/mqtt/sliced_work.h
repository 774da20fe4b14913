#pragma once

#include <deque>
#include <functional>

namespace regwatch::mqtt {

/// Jobs of many small steps, done in order and only so many steps a slice, since a device may have any number
/// of topics.
class SlicedWork {
public:
    static constexpr size_t stepsPerSlice = 1000;

    /// `step` is called until it returns false: at once, as far as the present slice has room.
    void add(std::function<bool()> step)
    {
        jobs_.push_back(std::move(step));
        proceed();
    }
    /// Uses up what is left of the present slice, and begins the next.
    void endSlice()
    {
        proceed();
        stepsLeft_ = stepsPerSlice;
    }
    bool isDone() const { return jobs_.empty(); }

private:
    void proceed()
    {
        for (; stepsLeft_ > 0 && !jobs_.empty(); --stepsLeft_) {
            if (!jobs_.front()())
                jobs_.pop_front();
        }
    }

    std::deque<std::function<bool()>> jobs_;
    size_t stepsLeft_ = stepsPerSlice;
};

} // namespace regwatch::mqtt
