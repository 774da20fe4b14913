#pragma once

#include "core/base/time.h"

#include <QString>

namespace regwatch {

/// A request that was answered with an error. It holds no token and no value.
struct Refusal {
    WallTime time;
    QByteArray from;    ///< the sender's address
    QByteArray by;      ///< the name of its token, if that has one
    QByteArray request; ///< the method and the path; empty if they could not be read
    int status = 0;
    QString cause;
    QByteArray name;      ///< the register at fault, or else the first that the request names
    qint64 registers = 0; ///< how many it names, as far as they could be made out

    /// The address, with the token's name if there is one.
    QString sender() const { return QString::fromUtf8(by.isEmpty() ? from : from + " (" + by + ')'); }
    bool operator==(const Refusal&) const = default;
};

} // namespace regwatch
