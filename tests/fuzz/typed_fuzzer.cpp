// What people type: a list of names, or on two lines a condition and a value to try it on.
#include "core/base/names.h"
#include "core/base/text.h"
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
}
