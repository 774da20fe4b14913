#pragma once

#include "core/base/error.h"

namespace regwatch::test {

/// The message of the Error that `run` throws, or "no error".
template <typename Run>
QString errorMessage(Run&& run)
{
    try {
        run();
    } catch (const Error& error) {
        return error.message();
    }
    return "no error";
}

} // namespace regwatch::test

/// Shows the whole text if it lacks the part.
#define REGWATCH_CONTAINS(text, part)                                                                        \
    do {                                                                                                     \
        const QString& wholeText = QString(text);                                                            \
        QVERIFY2(wholeText.contains(part), qPrintable(wholeText));                                           \
    } while (false)
