#pragma once

#include <QCoreApplication>
#include <QString>

#include <exception>
#include <string_view>

namespace regwatch {

/// Input or a resource that cannot be used, with a message for the person who supplied it.
/// Thrown by parsers and at start-up, and always caught before it could reach an event loop.
class Error : public std::exception {
    Q_DECLARE_TR_FUNCTIONS(regwatch::Error)

public:
    explicit Error(const QString& message, int httpStatus = 400)
        : message_(message.toUtf8()), httpStatus_(httpStatus)
    {
    }

    const char* what() const noexcept override { return message_.constData(); }
    QString message() const { return QString::fromUtf8(message_); }
    int httpStatus() const { return httpStatus_; }

private:
    QByteArray message_;
    int httpStatus_;
};

/// Users' text made fit for one line of a message or a log: shortened, with control characters escaped.
QString excerpt(std::string_view text, size_t maxBytes = 80);

} // namespace regwatch
