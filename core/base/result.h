#pragma once

#include "core/base/error.h"

#include <functional>
#include <variant>

namespace regwatch {

/// The end of an asynchronous call: a value, or why there is none.
template <typename T>
class Result {
public:
    Result(T value) : content_(std::move(value)) {}
    Result(Error error) : content_(std::move(error)) {}

    explicit operator bool() const { return content_.index() == 0; }
    T& operator*() { return std::get<T>(content_); }
    const T& operator*() const { return std::get<T>(content_); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Error& error() const { return std::get<Error>(content_); }

private:
    std::variant<T, Error> content_;
};

template <typename T>
using Then = std::function<void(const Result<T>&)>;

} // namespace regwatch
