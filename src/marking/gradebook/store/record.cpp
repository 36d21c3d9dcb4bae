// The record is a CSV file, which unlike JSON holds any bytes. Each row is an entry.

#include "marking/gradebook/store/record.h"

#include <algorithm>
#include <stdexcept>
#include <tuple>

#include "marking/gradebook/names.h"
#include "marking/gradebook/store/digest.h"
#include "marking/score/decision.h"

namespace reversi::marking::gradebook {
namespace {

constexpr std::string_view kRecordHeading = "reversi mark: the class, version 2\n";
constexpr std::string_view kListHeading = "reversi mark: the class, version 1\n";
constexpr std::string_view kRecordEnd = "end\n";

/// Work that could not be read has no files, and yet one such hand-in must not pass for another.
std::string digest_of_work(const HandIn& hand_in) {
  if (!hand_in.work.files.empty()) return digest_of(hand_in.work.files);
  return digest(hand_in.order.empty() ? hand_in.work.refusal : std::to_string(hand_in.order[0]));
}

}  // namespace

std::string digest_of(const std::vector<intake::SourceFile>& files) {
  return digest(
      joined(files, "", [](const intake::SourceFile& file) { return digest(file.name) + digest(file.text); }));
}

std::map<std::string, std::string> scales_of(const Rubric& rubric) {
  std::map<std::string, std::string> scales{{"score", points_text(full_marks(rubric))},
                                            {"adjust", points_text(rubric.points)}};
  for (const HandPart& part : rubric.by_hand) scales[part.name] = points_text(part.out_of);
  return scales;
}

const HandIn& Member::counted() const {
  return *std::find_if(hand_ins.rbegin(), hand_ins.rend(), [this](const HandIn& one) {
    return std::none_of(hand_ins.begin(), hand_ins.end(),
                        [&](const HandIn& other) { return other.is_later_than(one); });
  });
}

std::vector<const Member*> Class::students() const {
  std::multimap<std::string, const Member*> by_name;
  for (const auto& [key, member] : members) {
    if (!member.is_dropped) by_name.emplace(without_accents(member.counted().student.name), &member);
  }
  std::vector<const Member*> sorted;
  sorted.reserve(by_name.size());
  for (const auto& named : by_name) sorted.push_back(named.second);
  return sorted;
}

ClassRecord::ClassRecord(const OutputFolder& folder) try {
  if (!folder.has(kRecordFile)) {
    take_over_release_1_1(folder);
    return;
  }
  const std::string text = folder.read(kRecordFile);
  const Rows read = parse_csv(text, ',');
  const bool is_list = text.starts_with(kListHeading);
  if (!read.is_whole || !text.ends_with(kRecordEnd) || !(is_list || text.starts_with(kRecordHeading)))
    throw folder.damaged(kRecordFile);
  const std::vector<Row> entries(read.rows.begin() + 1, read.rows.end() - 1);
  if (is_list) {
    take_over_list(entries, folder);
    return;
  }
  for (const Row& entry : entries) add(entry);
  committed_ = text_.size();
} catch (const std::out_of_range&) {
  throw folder.damaged(kRecordFile);
}

void ClassRecord::commit(OutputFolder& folder) {
  if (committed_ != text_.size())
    folder.keep(kRecordFile, formatted("{}{}{}", kRecordHeading, text_, kRecordEnd), true);
  committed_ = text_.size();
}

void ClassRecord::add(const Row& entry) {
  const std::string line = csv_line(entry, ',') + '\n';
  const std::string& kind = entry.at(0);
  const bool is_repeat = kind == "report"
                             ? text_.ends_with('\n' + line)
                             : kind != "hand-in" && std::exchange(last_said_[{kind, entry.at(1)}], line) == line;
  if (is_repeat) return;
  apply(entry);
  text_ += line;
}

void ClassRecord::apply(const Row& entry) {
  const std::string& kind = entry[0];
  const auto member = [&]() -> Member& { return now_.members.at(entry[1]); };
  if (kind == "hand-in") {
    apply_hand_in(entry);
  } else if (kind == "seen") {
    member().works_seen.insert(entry.begin() + 2, entry.end());
  } else if (kind == "dropped") {
    member().is_dropped = entry.at(2) == "yes";
  } else if (kind == "decision") {
    Decided& decided = member().decided = {entry.at(2), entry.at(3), now_.reported_scales, now_.reports};
    // Points typed before a run with a new rubric may be out of the old one.
    decided.scales.merge(scales_of(now_.rubric));
    // The list of an earlier release has the scale, but not the rubric that it came from.
    if (entry.size() > 4 && !entry[4].empty()) decided.scales["score"] = decided.scales["adjust"] = entry[4];
  } else if (kind == "total") {
    member().reported = {entry.at(2), entry.at(3), entry.at(4), entry.at(5), entry.at(6), entry.at(7)};
  } else if (kind == "remarks") {
    now_.remarks[entry[1]].assign(entry.begin() + 2, entry.end());
  } else if (kind == "export") {
    std::tie(now_.gradebook, now_.column) = std::tie(entry.at(2), entry.at(3));
  } else if (kind == "rubric") {
    now_.rubric = parse_rubric(now_.rubric_text = entry.at(2), "the rubric of an earlier run");
    for (const HandPart& part : now_.rubric.by_hand) {
      if (std::count(now_.hand_parts.begin(), now_.hand_parts.end(), part.name) == 0)
        now_.hand_parts.push_back(part.name);
    }
  } else if (kind == "report") {
    ++now_.reports;
    if (!now_.rubric_text.empty()) now_.reported_scales = scales_of(now_.rubric);
    for (auto& keyed : now_.members) keyed.second.has_new_work = false;
  } else {
    throw std::out_of_range(kind);
  }
}

/// After the key, the name and the id come threes: a word and two values. Other words are those of an earlier list.
void ClassRecord::apply_hand_in(const Row& entry) {
  HandIn hand_in;
  intake::Student& student = hand_in.student;
  intake::Submission& work = hand_in.work;
  student.name = entry.at(2);
  student.id = entry.at(3);
  for (std::size_t at = 4; at < entry.size(); at += 3) {
    const auto [word, first, second] = std::tie(entry[at], entry.at(at + 1), entry.at(at + 2));
    if (word == "platform") student.platform = intake::platform_named(first);
    if (word == "late") student.late = first == "yes";
    if (word == "group") student.is_group = true;
    if (word == "upload") student.uploads.push_back(first);
    if (word == "refusal") work.refusal = first;
    if (word == "note" || word == "doubt") (word == "note" ? work.notes : work.doubts).push_back(first);
    if (word == "file") work.files.push_back({first, second});
    if (word == "readme") work.readme = {first, second};
  }
  hand_in.order = intake::order_of(student);
  hand_in.digest = digest_of_work(hand_in);
  hand_in.time = now_.reports;

  Member& member = now_.members[entry[1]];
  member.key = entry[1];
  const HandIn before = member.hand_ins.empty() ? HandIn() : member.counted();
  const bool was_seen = !member.works_seen.insert(hand_in.digest).second;
  member.hand_ins.push_back(std::move(hand_in));
  if (member.counted().digest == before.digest) return;
  member.has_new_work = true;
  member.returned = was_seen && !member.counted().is_later_than(before) ? std::optional(now_.reports) : std::nullopt;
}

void ClassRecord::add_hand_in(const std::string& key, const HandIn& hand_in) {
  const intake::Student& student = hand_in.student;
  const intake::Submission& work = hand_in.work;
  Row entry{"hand-in", key, student.name, student.id};
  const auto put = [&entry](const char* word, std::string_view first, const std::string& second = "") {
    entry.insert(entry.end(), {word, std::string(first), second});
  };
  put("platform", intake::platform_name(student.platform));
  put("refusal", work.refusal);
  if (student.late) put("late", *student.late ? "yes" : "no");
  if (student.is_group) put("group", "");
  for (const std::string& upload : student.uploads) put("upload", upload);
  for (const std::string& note : work.notes) put("note", note);
  for (const std::string& doubt : work.doubts) put("doubt", doubt);
  for (const intake::SourceFile& file : work.files) put("file", file.name, file.text);
  if (work.readme) put("readme", work.readme->name, work.readme->text);
  add(entry);
}

}  // namespace reversi::marking::gradebook
