// The record is a CSV file, which unlike JSON holds any bytes. Each row is an entry.

#include "marking/gradebook/store/record.h"

#include <algorithm>
#include <charconv>
#include <stdexcept>
#include <tuple>

#include "marking/intake/digest.h"

namespace reversi::marking::gradebook {
namespace {

constexpr std::string_view kRecordHeading = "reversi mark: the class, version 3\n";
/// Version 2 has entries of the kind "total" in place of snapshots. Version 1 is a list, and no log.
constexpr std::string_view kTotalsHeading = "reversi mark: the class, version 2\n";
constexpr std::string_view kListHeading = "reversi mark: the class, version 1\n";
constexpr std::string_view kRecordEnd = "end\n";

/// Work that could not be read has no files, and yet one such hand-in must not pass for another.
std::string digest_of_work(const HandIn& hand_in) {
  if (!hand_in.work.files.empty()) return digest_of(hand_in.work.files);
  return digest(hand_in.order.empty() ? hand_in.work.refusal : std::to_string(hand_in.order[0]));
}

std::size_t count_in(const std::string& cell) {
  std::size_t count = 0;
  if (std::from_chars(cell.data(), cell.data() + cell.size(), count).ec != std::errc()) throw std::out_of_range(cell);
  return count;
}

constexpr std::pair<std::string_view, std::string Snapshot::*> kSnapshotTexts[] = {
    {"work", &Snapshot::work},       {"repair", &Snapshot::repair},       {"rubric", &Snapshot::rubric},
    {"timeout", &Snapshot::timeout}, {"score", &Snapshot::score},         {"default-score", &Snapshot::default_score},
    {"total", &Snapshot::total},     {"open-look", &Snapshot::open_look}, {"files", &Snapshot::files}};

/// After the key, the download and the row come threes, as in a hand-in.
Row entry_for(const char* kind, const std::string& key, const Snapshot& snapshot) {
  Row entry{kind, key, std::to_string(snapshot.download), std::to_string(snapshot.row)};
  for (const auto& [word, field] : kSnapshotTexts) {
    if (!(snapshot.*field).empty()) entry.insert(entry.end(), {std::string(word), snapshot.*field, ""});
  }
  for (const auto& [column, scale] : snapshot.scales) entry.insert(entry.end(), {"scale", column, scale});
  for (const std::string& doubt : snapshot.doubts) entry.insert(entry.end(), {"doubt", doubt, ""});
  return entry;
}

std::size_t row_index_in(const std::string& cell, const Member& member) {
  if (count_in(cell) >= member.rows.size()) throw std::out_of_range(cell);
  return count_in(cell);
}

Snapshot snapshot_in(const Row& entry, const Member& member) {
  Snapshot snapshot;
  snapshot.download = count_in(entry.at(2));
  snapshot.row = row_index_in(entry.at(3), member);
  for (std::size_t at = 4; at < entry.size(); at += 3) {
    const auto [word, first, second] = std::tie(entry[at], entry.at(at + 1), entry.at(at + 2));
    if (word == "scale") snapshot.scales[first] = second;
    if (word == "doubt") snapshot.doubts.insert(first);
    for (const auto& [name, field] : kSnapshotTexts) {
      if (word == name) snapshot.*field = first;
    }
  }
  return snapshot;
}

void read_field(const std::string& word, const std::string& first, const std::string& second, intake::Student& student,
                intake::Submission& work) {
  if (word == "platform") student.platform = intake::platform_named(first);
  if (word == "late") student.late = first == "yes";
  if (word == "group") student.is_group = true;
  if (word == "folder") student.folder = first;
  if (word == "fingerprint") student.fingerprint = first;
  if (word == "misnamed") work.misnamed.push_back(first);
  if (word == "upload") student.uploads.push_back(first);
  if (word == "refusal") work.refusal = first;
  if (word == "note") work.notes.push_back(first);
  if (word == "doubt") work.doubts.push_back(first);
  if (word == "file") work.files.push_back({first, second});
  if (word == "readme") work.readme = {first, second};
}

/// After the key, the name and the id come threes: a word and two values. Other words are those of an earlier list.
HandIn read_hand_in(const Row& entry) {
  HandIn hand_in;
  hand_in.student.name = entry.at(2);
  hand_in.student.id = entry.at(3);
  for (std::size_t at = 4; at < entry.size(); at += 3)
    read_field(entry[at], entry.at(at + 1), entry.at(at + 2), hand_in.student, hand_in.work);
  hand_in.order = intake::order_of(hand_in.student);
  hand_in.digest = digest_of_work(hand_in);
  return hand_in;
}

/// Puts a member back as they were before a download.
void take_back(Member& member, const Download::Before& before, bool was_repaired, bool is_followed) {
  const std::string work = member.counted().digest;
  member.hand_ins.resize(before.hand_ins);
  member.has_new_work = member.has_new_work || member.counted().digest != work;
  const bool has_changed = member.counted().digest != work || member.is_dropped != before.is_dropped;
  member.is_dropped = before.is_dropped;
  member.rejoined = before.rejoined;
  // The doubts that were accepted about the files that are back stay accepted.
  if (member.accepted && before.accepted)
    member.accepted->doubts.insert(before.accepted->doubts.begin(), before.accepted->doubts.end());
  if (!has_changed || !member.accepted) return;
  // An undo takes back no decision.
  Snapshot accepted = before.accepted.value_or(*member.accepted);
  accepted.row = member.accepted->row;
  // The marker may have meant to take back the download that followed, and not this better work.
  if (is_followed && share_of(accepted.score) < share_of(member.accepted->score))
    accepted.open_look = "the last download had changed nothing, so the undo took back better work from the one before";
  if (!member.is_dropped && was_repaired)
    accepted.open_look = "you had edited the work that was taken back, and that repair was moved to replaced/";
  member.accepted = std::move(accepted);
}

}  // namespace

ClassRecord::ClassRecord(const OutputFolder& folder) try {
  if (!folder.has(kRecordFile)) {
    take_over_release_1_1(folder);
    take_over_totals(folder);
    return;
  }
  const std::string text = folder.read(kRecordFile);
  const Rows read = parse_csv(text, ',');
  const bool is_list = text.starts_with(kListHeading);
  const bool is_current = text.starts_with(kRecordHeading);
  if (!read.is_whole || !text.ends_with(kRecordEnd) || !(is_list || is_current || text.starts_with(kTotalsHeading)))
    throw folder.damaged(kRecordFile);
  const std::vector<Row> entries(read.rows.begin() + 1, read.rows.end() - 1);
  if (is_list) {
    take_over_list(entries, folder);
  } else {
    for (const Row& entry : entries) add(entry);
  }
  if (is_current) committed_ = text_.size();
  if (!is_current) take_over_totals(folder);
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
  if (kind == "rubric" || kind == "export" || kind == "timeout" || kind == "file") {
    if (std::exchange(last_settings_[{kind, entry.at(1)}], line) == line) return;
    apply_setting(entry);
  } else {
    if (kind == "report" && text_.ends_with('\n' + line)) return;
    apply(entry);
  }
  text_ += line;
}

void ClassRecord::add_decision(const Member& member, const std::string& digest, const ByColumn& cells) {
  if (digest == member.rows.back().digest && cells == member.rows.back().cells) return;
  Row entry{"decision", member.key, digest, member.shown ? member.shown->work : member.counted().digest, ""};
  for (const auto& [column, text] : cells) entry.insert(entry.end(), {column, text});
  add(entry);
}

void ClassRecord::settle(const Member& member, std::size_t row) {
  if (member.shown && (member.shown != member.accepted || row != member.shown->row))
    add({"settled", member.key, std::to_string(row)});
}

void ClassRecord::add_snapshots(const Member& member, const Snapshot& shown, const Snapshot& accepted) {
  if (member.shown != shown) add(entry_for("shown", member.key, shown));
  if (member.accepted != accepted) add(entry_for("accepted", member.key, accepted));
}

void ClassRecord::apply_setting(const Row& entry) {
  const std::string& kind = entry[0];
  if (kind == "export") std::tie(now_.gradebook, now_.column) = std::tie(entry.at(2), entry.at(3));
  if (kind == "timeout") now_.timeout = entry.at(2);
  if (kind == "file") now_.given_files[entry[1]] = {entry.at(2), entry.at(3)};
  if (kind != "rubric") return;
  now_.rubric = parse_rubric(now_.rubric_text = entry.at(2), "the rubric of an earlier run");
  for (const HandPart& part : now_.rubric.by_hand) {
    if (std::count(now_.hand_parts.begin(), now_.hand_parts.end(), part.name) == 0)
      now_.hand_parts.push_back(part.name);
  }
}

void ClassRecord::apply(const Row& entry) {
  const std::string& kind = entry[0];
  if (kind == "download") {
    open_download(entry.at(1));
  } else if (kind == "hand-in") {
    apply_hand_in(entry);
  } else if (kind == "dropped") {
    Member& member = member_in_download(now_.members.at(entry.at(1)).key);
    member.is_dropped = entry.at(2) == "yes";
    if (!member.is_dropped) member.rejoined = now_.last_download;
  } else if (kind == "remarks") {
    now_.remarks[entry.at(1)].assign(entry.begin() + 2, entry.end());
  } else if (kind == "undo") {
    apply_undo(entry);
  } else if (kind == "followed") {
    now_.downloads.at(now_.downloads.size() - 1).is_followed = true;
  } else if (kind == "decision") {
    apply_decision(entry);
  } else if (kind == "settled") {
    apply_settled(entry);
  } else if (kind == "shown" || kind == "accepted") {
    Member& member = now_.members.at(entry.at(1));
    (kind == "shown" ? member.shown : member.accepted) = snapshot_in(entry, member);
  } else if (kind == "report") {
    ++now_.reports;
    now_.undone.reset();
    is_download_open_ = false;
    if (!now_.rubric_text.empty()) reported_scales_ = scales_of(now_.rubric);
    for (auto& keyed : now_.members) keyed.second.has_new_work = false;
  } else if (kind == "total") {
    earlier_[now_.members.at(entry.at(1)).key].total = entry;
  } else if (kind == "inherited") {
    now_.inherited_downloads = count_in(entry.at(1));
  } else if (kind != "seen") {
    throw std::out_of_range(kind);
  }
}

void ClassRecord::open_download(const std::string& title) {
  now_.downloads.push_back({++now_.last_download, title, now_.remarks, now_.students().size()});
  is_download_open_ = true;
}

Member& ClassRecord::member_in_download(const std::string& key) {
  // Earlier releases did not say where a download starts, but each run took at most one.
  if (!is_download_open_) open_download("");
  Member& member = now_.members[key];
  member.key = key;
  now_.undone_keys.erase(key);
  now_.downloads.back().before.insert(
      {key, {member.hand_ins.size(), member.is_dropped, member.rejoined, member.accepted}});
  return member;
}

/// The values are the keys of those whose repair was of the work that is taken back.
void ClassRecord::apply_undo(const Row& entry) {
  now_.undone = now_.downloads.at(now_.downloads.size() - 1);
  now_.downloads.pop_back();
  is_download_open_ = false;
  now_.remarks = now_.undone->remarks_before;
  for (const auto& [key, before] : now_.undone->before) {
    now_.ever_undone.insert(key);
    if (before.hand_ins == 0) {
      now_.members.erase(key);
      now_.undone_keys.insert(key);
    } else {
      take_back(now_.members.at(key), before, std::count(entry.begin() + 1, entry.end(), key) > 0,
                now_.undone->is_followed);
    }
  }
}

/// After the key, the digest, the work and a scale come pairs: a heading and a cell.
void ClassRecord::apply_decision(const Row& entry) {
  Member& member = now_.members.at(entry.at(1));
  if (entry.at(2) != member.rows.back().digest) member.rows.push_back({entry[2], {}, entry.at(3), now_.reports});
  ByColumn& cells = member.rows.back().cells = {};
  for (std::size_t at = 5; at < entry.size(); at += 2) cells[entry[at]] = entry.at(at + 1);

  // Points that were typed before a run with a new rubric may be out of the old one.
  ByColumn& scales = earlier_[member.key].scales = reported_scales_;
  scales.merge(scales_of(now_.rubric));
  // Only the list of version 1 fills in the scale.
  if (entry.size() > 4 && !entry[4].empty()) scales["score"] = scales["adjust"] = entry[4];
}

void ClassRecord::apply_settled(const Row& entry) {
  Member& member = now_.members.at(entry.at(1));
  if (!member.shown) throw std::out_of_range(entry[1]);
  member.accepted = member.shown;
  member.accepted->row = row_index_in(entry.at(2), member);
  // The marker settled this before the download of the same run, so undoing that download must not reopen it.
  if (is_download_open_ && now_.downloads.back().before.contains(member.key))
    now_.downloads.back().before[member.key].accepted = member.accepted;
}

void ClassRecord::apply_hand_in(const Row& entry) {
  HandIn hand_in = read_hand_in(entry);
  hand_in.time = now_.reports;

  Member& member = member_in_download(entry[1]);
  hand_in.download = now_.last_download;
  const std::string before = member.hand_ins.empty() ? "" : member.counted().digest;
  member.hand_ins.push_back(std::move(hand_in));
  member.has_new_work = member.has_new_work || member.counted().digest != before;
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
  if (!student.folder.empty()) put("folder", student.folder);
  if (!student.fingerprint.empty()) put("fingerprint", student.fingerprint);
  for (const std::string& name : work.misnamed) put("misnamed", name);
  for (const std::string& upload : student.uploads) put("upload", upload);
  for (const std::string& note : work.notes) put("note", note);
  for (const std::string& doubt : work.doubts) put("doubt", doubt);
  for (const intake::SourceFile& file : work.files) put("file", file.name, file.text);
  if (work.readme) put("readme", work.readme->name, work.readme->text);
  add(entry);
}

}  // namespace reversi::marking::gradebook
