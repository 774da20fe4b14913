#include "translations/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QThread>
#include <QTranslator>

namespace regwatch {
namespace {

class MainThreadTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* text, const char* disambiguation, int n) const override
    {
        return QThread::currentThread() == thread() ? QTranslator::translate(context, text, disambiguation, n)
                                                    : QString();
    }
};

} // namespace

QList<Language> availableLanguages()
{
    return {{"en", "English"}, {"de", "Deutsch"}, {"zh_CN", "简体中文"}};
}

void installLanguage(const QString& code)
{
    QCoreApplication* application = QCoreApplication::instance();
    for (QTranslator* previous : application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly)) {
        QCoreApplication::removeTranslator(previous); // waits for other threads that are translating
        delete previous;
    }

    // The translator installed last is asked first, so the English plurals are everyone's fallback.
    auto* plurals = new QTranslator(application);
    if (plurals->load(":/translations/regwatch_en"))
        QCoreApplication::installTranslator(plurals);

    auto* ours = new MainThreadTranslator(application);
    if (!ours->load(code.isEmpty() ? QLocale::system() : QLocale(code), "regwatch", "_", ":/translations"))
        return;
    QCoreApplication::installTranslator(ours);

    auto* qts = new MainThreadTranslator(application);
    if (qts->load(QLocale(ours->language()), "qtbase", "_",
                  QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qts);
}

} // namespace regwatch
