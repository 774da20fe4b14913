// What people type: a list of names, or on two lines a condition or pattern and a value to try it on.
#include "core/base/names.h"
#include "core/base/text.h"
#include "core/json/numeric_fields.h"
#include "core/text/json_text.h"
#include "core/text/name_filter.h"
#include "core/text/name_list.h"
#include "core/text/typed_value.h"
#include "core/text/value_condition.h"
#include "tests/fuzz/fuzzer.h"

void regwatch::fuzz::tryInput(std::string_view input)
{
    if (const auto names = accepted([&] { return parseNameList(toString(input)); })) {
        for (const QByteArray& name : *names) {
            checkName(view(name));
            check(names->count(name) == 1);
        }
    }

    const QString typed = toString(takeUntil(input, '\n'));
    const QByteArray value = jsonOrString(input);
    const ValueCondition condition(typed);
    check(!condition.passes(view(value)) || condition.problem().isEmpty());
    const std::string_view field = FieldPath(typed.toStdString()).find(view(value));
    check(field.empty() || compactJson(field) == toBytes(field));

    // A chart asks for a field by the path that it was offered.
    for (const NumericField& numeric : numericFields(view(value)))
        check(numeric.path.empty() || !FieldPath(numeric.path).find(view(value)).empty());
    check(compactJson(view(indentedJson(value).toUtf8())) == value);
    if (const auto json = accepted([&] { return parseTypedValue(typed); }))
        check(compactJson(view(*json)) == *json);

    const QByteArray pattern = typed.toUtf8();
    const bool matches = TextPattern(typed).matches(view(value));
    check(NameFilter({.match = {pattern}}).matches(view(value)) == matches);
    check(NameFilter({.except = {pattern}}).matches(view(value)) != matches);
}
