#include "recipes/order.h"

#include "classad/printer.h"
#include "pool/attributes.h"
#include "simulation/time/durations.h"
#include "text/strings.h"
#include "text/tr.h"

#include <QRegularExpression>

namespace matchbook::recipes {
namespace {

using classad::Value;

/// What suggestions and holes know of the project.
classad::ClassAd factsOf(const project::Project& project) {
    classad::ClassAd facts;
    double cpus = 0;
    for (ads::RowIndex slot = 0; slot < project.slots->size(); ++slot) {
        cpus += pool::numberOf((*project.slots)[slot], pool::attribute::cpus).value_or(0);
    }
    facts.set("PoolCpus", Value::real(cpus));
    facts.set("Domain", Value::string(project.settings.domain));
    if (const auto groups = project.config.as({"NEGOTIATOR"}).list("GROUP_NAMES"); !groups.empty()) {
        facts.set("LastGroup", Value::string(groups.back()));
    }
    return facts;
}

std::string fillHoles(std::string_view text, const classad::Ad& values) {
    std::string filled;
    for (std::size_t open = 0; (open = text.find("{{")) != text.npos;) {
        const std::size_t close = text.find("}}", open);
        const classad::Parsed hole = classad::parse(text.substr(open + 2, close - open - 2));
        const Value value = classad::evaluate(hole.expression, values, nullptr, {});
        filled.append(text.substr(0, open)).append(value.isString() ? value.asString() : classad::print(value));
        text.remove_prefix(close + 2);
    }
    return filled.append(text);
}

[[noreturn]] void refuseAnswer(const Field& field, const QString& complaint) {
    throw InputError({}, Tr::tr("%1: %2").arg(field.label.translated(), complaint));
}

Value readInteger(const Field& field, const QString& answer) {
    bool isNumber = false;
    const std::int64_t number = answer.toLongLong(&isNumber);
    if (!isNumber || number < field.least || number > field.most) {
        refuseAnswer(field, Tr::tr("Give a whole number from %L1 to %L2.").arg(field.least).arg(field.most));
    }
    return Value::integer(number);
}

Value readSeconds(const Field& field, const QString& answer) {
    const std::int64_t seconds = simulation::readDuration(answer.toStdString()).value_or(-1);
    if (seconds < field.least || seconds > 60 * simulation::day) {
        refuseAnswer(field, Tr::tr("Give a time such as 90s, 20m, 12h or 3d, of at most 60 days."));
    }
    return Value::integer(seconds);
}

Value readMatching(const Field& field, const QString& answer, const char* pattern, const QString& complaint) {
    if (!QRegularExpression(QRegularExpression::anchoredPattern(QLatin1String(pattern))).match(answer).hasMatch()) {
        refuseAnswer(field, complaint);
    }
    return Value::string(answer.toStdString());
}

Value readCondition(const Field& field, QString answer) {
    // Without MY, the same words also serve in a check, where the slot is TARGET.
    static const QRegularExpression my(QStringLiteral(R"("(?:[^"\\]|\\.)*"(*SKIP)(*FAIL)|\bMY\.)"),
                                       QRegularExpression::CaseInsensitiveOption);
    const classad::Parsed parsed = classad::parse('(' + answer.toStdString() + ')');
    if (!parsed.ok() || !classad::parse(answer.toStdString()).ok() || answer.contains(u'$') || answer.contains(u'\'') ||
        answer.contains(u'\n') || answer.contains(u'\r')) {
        refuseAnswer(field, Tr::tr("Give a condition on a slot's attributes, without macros, such as %1.")
                                .arg(QStringLiteral("TotalMemory > 500000")));
    }
    return Value::string(answer.remove(my).toStdString());
}

Value readAnswer(const Field& field, const QString& answer) {
    switch (field.type) {
    case FieldType::Integer:
        return readInteger(field, answer);
    case FieldType::Duration:
        return readSeconds(field, answer);
    case FieldType::Flag:
        return Value::boolean(
            readMatching(field, answer.toLower(), "true|false", Tr::tr("Give true or false.")).asString() == "true");
    case FieldType::Word:
        return readMatching(field, answer, "[A-Za-z][A-Za-z0-9_]*",
                            Tr::tr("Give one word of letters, digits and underscores."));
    case FieldType::DottedName:
        return readMatching(field, answer, R"([\w-]+(\.[\w-]+)*)",
                            Tr::tr("Give a name of letters, digits, underscores, hyphens and dots."));
    default:
        return readCondition(field, answer);
    }
}

} // namespace

Answers suggestAnswers(const Recipe& recipe, const project::Project& project) {
    const classad::ClassAd facts = factsOf(project);
    Answers answers;
    for (const Field& field : recipe.fields) {
        answers[field.name] = fillHoles(field.suggestion, facts);
    }
    return answers;
}

Order::Order(const Recipe& recipe, const Answers& answers, const project::Project& project)
    : recipe_(&recipe), values_(factsOf(project)) {
    for (const auto& [name, answer] : answers) {
        if (std::ranges::find(recipe.fields, name, &Field::name) == recipe.fields.end()) {
            throw InputError(recipe.name, Tr::tr("This recipe has no field “%1”.").arg(toQString(name)));
        }
    }
    for (const Field& field : recipe.fields) {
        const std::string answer =
            answers.contains(field.name) ? answers.at(field.name) : fillHoles(field.suggestion, values_);
        values_.set(field.name, readAnswer(field, toQString(trim(answer))));
    }
}

std::string Order::key() const {
    return recipe_->repeatsBy.empty() ? "" : pool::textOf(values_, recipe_->repeatsBy);
}

std::string Order::fill(const std::string& textWithHoles) const {
    return fillHoles(textWithHoles, values_);
}

std::vector<project::Check> Order::checksInEnglish() const {
    Diagnostics faults;
    const auto source = makeSource(recipe_->name, "format = 1\n" + fill(recipe_->checks));
    project::Settings settings = project::readSettings(source, faults);
    if (hasErrors(faults)) {
        throw InputError(faults.front());
    }
    return std::move(settings.checks);
}

std::string Order::withKey(const std::string& name) const {
    return key().empty() ? name : name + " (" + key() + ')';
}

std::vector<project::Check> Order::checks() const {
    std::vector<project::Check> checks = checksInEnglish();
    for (project::Check& check : checks) {
        check.name = withKey(catalogue::Prose{check.name}.translated().toStdString());
    }
    return checks;
}

bool Order::owns(const project::Check& check) const {
    return std::ranges::any_of(checksInEnglish(), [&](const project::Check& own) {
        const bool saysTheSame = check.each == own.each && check.where.text() == own.where.text() &&
                                 check.expect.text() == own.expect.text() && check.over == own.over &&
                                 check.atLeast == own.atLeast && check.atMost == own.atMost;
        return saysTheSame || equalsIgnoringCase(check.name, withKey(own.name)) ||
               equalsIgnoringCase(check.name, withKey(catalogue::Prose{own.name}.translated().toStdString()));
    });
}

} // namespace matchbook::recipes
