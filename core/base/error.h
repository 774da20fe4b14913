#pragma once

#include <QCoreApplication>
#include <QString>

#include <exception>
#include <string_view>

namespace regwatch {

/// The translation context of the texts in `core`, most of which come from free functions. Its name has no
/// namespace, because lupdate loses track of that in many functions and then files the text under the bare
/// name.
struct Message {
    Q_DECLARE_TR_FUNCTIONS(Message)
};

/// Input or a resource that cannot be used, with a message for the person who supplied it.
/// Thrown by parsers and at start-up, and always caught before it could reach an event loop.
class Error : public std::exception {
public:
    enum class Kind : uint8_t {
        Invalid,     ///< the input is at fault
        TooLarge,    ///< the input is past a fixed limit
        Denied,      ///< the caller lacks the right
        Full,        ///< there is no room to store it
        Unavailable, ///< the server, or its store, cannot be reached or cannot do it now
        Damaged,     ///< stored data or a reply cannot be read
    };

    explicit Error(const QString& message, Kind kind = Kind::Invalid)
        : message_(message.toUtf8()), kind_(kind)
    {
    }

    const char* what() const noexcept override { return message_.constData(); }
    QString message() const { return QString::fromUtf8(message_); }
    Kind kind() const { return kind_; }

private:
    QByteArray message_;
    Kind kind_;
};

/// Users' text made fit for one line of a message or a log: shortened, with control characters escaped.
QString excerpt(std::string_view text, size_t maxBytes = 80);

} // namespace regwatch
