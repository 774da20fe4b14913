#pragma once

#include "core/base/error.h"

namespace regwatch::http {

/// An error that only HTTP knows, such as a wrong method, with the status that says so.
class StatusError : public Error {
public:
    StatusError(int status, const QString& message, QByteArray allow = {})
        : Error(message), status(status), allow(std::move(allow))
    {
    }

    int status;
    QByteArray allow; ///< for a 405, the methods that would do
};

inline int statusOf(const Error& error)
{
    if (const auto* own = dynamic_cast<const StatusError*>(&error))
        return own->status;
    switch (error.kind()) {
    case Error::Kind::Invalid:
        return 400;
    case Error::Kind::Denied:
        return 403;
    case Error::Kind::TooLarge:
        return 413;
    case Error::Kind::Damaged:
        return 500;
    case Error::Kind::Unavailable:
        return 503;
    case Error::Kind::Conflict:
        return 409;
    case Error::Kind::Full:
        return 507;
    }
    Q_UNREACHABLE();
}

} // namespace regwatch::http
