#include "core/base/error.h"
#include "core/base/text.h"
#include "core/config/fields.h"
#include "core/config/toml.h"

#include <QRegularExpression>

#include <toml++/toml.h>

namespace regwatch::config {
namespace {

int lineOf(const toml::source_region& region)
{
    return int(region.begin.line);
}

/// The key that a line sets, if it is one of ours: anything else might be a secret that was pasted there.
QString knownKeyIn(const QString& line)
{
    QString name = line.section('=', 0, 0).trimmed().toLower();
    for (const TableSpec& spec : tableSpecs) {
        for (const Key& key : keysOf({spec.table})) {
            if (key.name == name)
                return name;
        }
    }
    return {};
}

Mistake syntaxMistake(const toml::parse_error& error, const QString& text)
{
    // toml++ quotes what it could not read, which may be a secret.
    static const QRegularExpression quotation(
        R"(^Error while parsing [^:]*: ('.*' )?|,? saw .*| '[^']{9,}'.*)");
    static const QRegularExpression unquoted(R"(^[^=]*=\s*[^\s"'\[])");
    static const QRegularExpression unclosed(R"(^[^=]*=\s*("[^"]*|'[^']*)$)");
    const int number = lineOf(error.source());
    const QString line = text.section('\n', number - 1, number - 1);
    const QString key = knownKeyIn(line);
    QString cause = excerpt(toString(error.description()).remove(quotation).toStdString(), 200);
    if (line.mid(qsizetype(error.source().begin.column) - 2, 2).contains(QChar::Nbsp))
        cause = Message::tr("replace the no-break space with a plain one");
    else if (line.contains(unclosed))
        cause = Message::tr("the closing quote is missing");
    else if (!key.isEmpty() && line.contains(unquoted))
        cause = Message::tr("put the value in straight quotes, as in \"10m\"");
    return {.key = key, .text = Message::tr("not valid TOML: %1").arg(cause), .line = number};
}

toml::table parseToml(std::string_view bytes)
{
    if (bytes.size() > mostBytes)
        throw tooLarge();
    // toml++ recurses once for each part of a dotted key, without a limit.
    static const QRegularExpression deepKey(
        R"((?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32}[.=\]])");
    const QString text = toString(bytes);
    if (const qsizetype start = text.indexOf(deepKey); start >= 0)
        throwIfAny(
            {{.text = Message::tr("has too many dots"), .line = int(text.left(start).count('\n')) + 1}});
    try {
        return toml::parse(bytes);
    } catch (const toml::parse_error& error) {
        throwIfAny({syntaxMistake(error, text)});
    }
    Q_UNREACHABLE();
}

class DraftReader {
public:
    explicit DraftReader(Mistakes& mistakes) : mistakes_(mistakes) {}

    Draft read(const toml::table& document)
    {
        for (const auto& [key, node] : document) {
            if (!equalsIgnoringCase(key, "version")) {
                if (!readTables({}, key, node))
                    report(key,
                           Message::tr("is not one of: %1").arg("version, [[channel]], [[rule]], [mqtt]"));
            } else if (node.is_integer() && node.value_or<int64_t>(-1) >= 0) {
                draft_.version = node.value<uint64_t>();
            } else {
                report(key, Message::tr("must be the number that `config show` printed"));
            }
        }
        return draft_;
    }

private:
    /// False if no table has that name.
    bool readTables(const std::string& parent, const toml::key& key, const toml::node& node)
    {
        const auto* spec = std::ranges::find_if(tableSpecs, [&](const TableSpec& candidate) {
            return equalsIgnoringCase(candidate.name, parent + std::string(key.str()));
        });
        if (spec == tableSpecs.end())
            return false;
        const toml::array* list = node.as_array();
        if (spec->most == 1 && node.is_table()) {
            readSection(*spec, *node.as_table());
        } else if (spec->most > 1 && list && (list->empty() || list->is_array_of_tables())) {
            for (const toml::node& element : *list)
                readSection(*spec, *element.as_table());
        } else {
            const QString header = QString(spec->most == 1 ? "[%1]" : "[[%1]]").arg(toString(spec->name));
            report(key, Message::tr("must be written as %1").arg(header));
        }
        return true;
    }

    void readSection(const TableSpec& spec, const toml::table& table)
    {
        const QList<Key> keys = keysOf({spec.table});
        Section section{.table = spec.table, .lines = {{{}, lineOf(table.source())}}};
        for (const auto& [key, node] : table) {
            const QString name = toString(key).toLower();
            const auto known = std::ranges::find(keys, name, &Key::name);
            if (known != keys.end() && section.lines.contains(name)) {
                report(key, Message::tr("is given twice"));
            } else if (known != keys.end()) {
                section.lines[name] = lineOf(key.source());
                section.set(name, readTexts(*known, key, node));
            } else if (!readTables(std::string(spec.name) + '.', key, node)) {
                QStringList names;
                for (const Key& each : keys)
                    names += each.name;
                report(key, Message::tr("is not one of: %1").arg(names.join(", ")));
            }
        }
        draft_.sections += section;
    }

    QStringList readTexts(const Key& known, const toml::key& key, const toml::node& node)
    {
        const auto textOf = [&](const toml::node& value) {
            return known.cleaned(toString(value.as_string()->get()));
        };
        const bool isList = known.form == Key::Form::List;
        const toml::array* list = node.as_array();
        QStringList texts;
        if (node.is_string()) {
            if (const QString text = textOf(node); isList || !text.isEmpty())
                texts += text;
        } else if (isList && list && (list->empty() || list->is_homogeneous(toml::node_type::string))) {
            for (const toml::node& element : *list)
                texts += textOf(element);
        } else {
            report(key, isList ? Message::tr("must be a text in quotes, or a list of such")
                               : Message::tr("must be one text in quotes"));
        }
        return texts;
    }

    void report(const toml::key& key, const QString& text)
    {
        mistakes_.append({.key = toString(key), .text = text, .line = lineOf(key.source())});
    }

    Mistakes& mistakes_;
    Draft draft_;
};

} // namespace

Draft readToml(std::string_view text, Mistakes& mistakes)
{
    return DraftReader(mistakes).read(parseToml(text));
}

} // namespace regwatch::config
