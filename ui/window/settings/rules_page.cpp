#include "ui/window/settings/rules_page.h"

#include "ui/window/settings/rule_preview.h"

namespace regwatch::ui {

RulesPage::RulesPage(SettingsDraft* draft, const RowStore& rows)
    : SectionPage(draft, config::Table::Rule,
                  tr("A rule opens an incident when a device's value meets a condition, and closes it when "
                     "that ends."))
{
    form()->addField("name", {tr("Name"), {}, tr("What alerts will say, such as “too warm”.")});
    form()->addPatternFields();
    form()->addField("when", {tr("Condition"),
                              {},
                              tr("Such as “> 30”, “= open”, “battery < 10” for a field, or “unchanged” for a "
                                 "stuck sensor.")});
    form()->addField("for", {tr("Lasting"), tr("At once"), tr("Such as 30s, 10m, 1h30m or 2d")});

    auto* preview = new RulePreview(rows);
    connect(form(), &SectionForm::changed, preview, &RulePreview::setRule);
    setFooter(preview);
}

} // namespace regwatch::ui
