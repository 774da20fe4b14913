#pragma once

#include <QList>
#include <QString>

namespace regwatch {

struct Language {
    QString code;
    QString name; ///< in that language
};

QList<Language> availableLanguages();

/// Makes tr() answer in the language of `code`, or of the user's locale if that is empty, in place of the one
/// installed before. Only the main thread is affected: the server's replies and its log stay English.
void installLanguage(const QString& code = {});

} // namespace regwatch
