#include "core/protocol/refusals.h"

#include "core/protocol/fields.h"

namespace regwatch {
namespace {

struct RefusalPage {
    QList<Refusal> refusals;
};

} // namespace

template <>
struct Schema<Refusal> {
    static void fields(auto& field, auto& refusal)
    {
        field("time", refusal.time);
        field("from", refusal.from);
        field.optional("by", refusal.by);
        field.optional("request", refusal.request);
        field("status", refusal.status);
        field("cause", refusal.cause);
        field.optional("register", refusal.name);
        field.optional("registers", refusal.registers);
    }
};

template <>
struct Schema<RefusalPage> {
    static void fields(auto& field, auto& page) { field("refusals", page.refusals); }
};

void writeRefusal(JsonWriter& writer, const Refusal& refusal)
{
    FieldWriter(writer).write(refusal);
}

std::string encodeRefusals(const QList<Refusal>& refusals)
{
    return encodeFields(RefusalPage{refusals});
}

QList<Refusal> decodeRefusals(std::string_view json)
{
    return decodeFields<RefusalPage>(json, "refusals").refusals;
}

} // namespace regwatch
