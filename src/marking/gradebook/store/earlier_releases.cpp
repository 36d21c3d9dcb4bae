// This file turns the folders of earlier releases into the first entries of a record.

#include <tuple>

#include "marking/gradebook/store/record.h"
#include "marking/intake/digest.h"
#include "support/text/json_value.h"

namespace reversi::marking::gradebook {
namespace {

std::string between(std::string_view text, std::string_view before, std::string_view after) {
  const std::size_t start = text.find(before);
  if (start == std::string_view::npos) return "";
  text.remove_prefix(start + before.size());
  return std::string(text.substr(0, text.find_first_of(after)));
}

/// Only the student's page has it.
std::string last_total(const OutputFolder& folder, const std::string& key) {
  const std::string total = between(folder.read("students/" + key + ".txt"), "\nscore: ", "\r\n");
  return total.find(" of ") == std::string::npos ? "" : total;
}

/// The second line is the facts.
std::vector<intake::SourceFile> sources_in_facts(const std::string& text) try {
  std::vector<intake::SourceFile> files;
  const auto facts = parse_json_value(text.substr(text.find('\n') + 1));
  for (const auto& file : facts.at("files")) {
    files.push_back({file.at("name").get<std::string>(), file.at("text").get<std::string>()});
  }
  return files;
} catch (const nlohmann::json::exception&) {
  return {};
}

/// Release 1.1 names each student at the top of their text page, and holds their sources in its facts.
HandIn hand_in_on_page(const OutputFolder& folder, const std::string& key, const std::string& overview) {
  constexpr std::string_view kLate = ", handed in late";
  constexpr std::string_view kId = ", ID ";
  const std::string text = folder.read("students/" + key + ".txt");
  std::string who = between(text, "Reversi feedback for ", "\r\n");
  intake::Student student;
  student.platform = intake::platform_named(between(overview, "<span>From ", "<"));
  if (student.platform == intake::Platform::kCanvas || who.ends_with(kLate)) student.late = who.ends_with(kLate);
  if (who.ends_with(kLate)) who.resize(who.size() - kLate.size());
  const std::size_t id = who.rfind(kId);
  student.name = who.empty() ? key : who.substr(0, id);
  if (id != std::string::npos) student.id = who.substr(id + kId.size());
  intake::Submission work;
  work.refusal = between(text, "\n\nFix next: there is nothing to mark\n  ", "\n");
  if (work.refusal.empty()) work.files = sources_in_facts(folder.read(kHidden + "facts/" + key + ".jsonl"));
  if (work.refusal.empty() && work.files.empty())
    work.refusal = "the folder has lost this work; mark its download again";
  for (std::size_t at = 0; (at = text.find("\nnote: ", at)) != std::string::npos; ++at) {
    const std::string note = between(std::string_view(text).substr(at), "\nnote: ", "\n");
    // The overview repeats the doubts among them, with a capital letter.
    (note.size() > 1 && overview.find(note.substr(1)) != std::string::npos ? work.doubts : work.notes).push_back(note);
  }
  return {student, work};
}

/// The total is the automatic score unless a person had a share in it. Then only the student's page has that score.
std::string last_score(const OutputFolder& folder, const std::string& key, const std::string& total,
                       bool is_automatic) {
  if (is_automatic) return total;
  const std::string page = folder.read("students/" + key + ".txt");
  if (page.empty()) return Snapshot::kUnknown;
  const std::string checks = between(page, "\nthe checks: ", "\r\n");
  if (checks.empty()) return last_total(folder, key);
  return checks.find(" of ") == std::string::npos ? "" : checks;
}

/// Release 2.1 asked for a look when work came back that had been replaced, until the student's row changed.
bool has_unsettled_return(const Member& member) {
  const HandIn& counted = member.counted();
  bool was_seen = false;
  bool was_replaced = false;
  for (const HandIn* one = member.hand_ins.data(); one != &counted; ++one) {
    was_seen = was_seen || one->digest == counted.digest;
    was_replaced = was_seen && one->digest != counted.digest && !counted.is_later_than(*one);
  }
  return was_replaced && counted.time >= member.rows.back().time;
}

/// Release 2.1 compared only totals, so it saw no fall while a part by hand was unmarked. The earlier score is lost.
bool may_hide_a_fall(const Member& member, const Snapshot& shown, const Rubric& rubric) {
  const HandIn& counted = member.counted();
  const auto was_replaced = [&counted](const HandIn& one) {
    return one.digest != counted.digest && one.work.refusal.empty();
  };
  return shown.total.empty() && !rubric.by_hand.empty() && share_of(shown.score) < 1 &&
         counted.time >= member.rows.back().time && std::any_of(member.hand_ins.data(), &counted, was_replaced);
}

Snapshot reported_sources(const Member& member, std::size_t reports, const std::string& work,
                          const std::string& repair) {
  Snapshot shown;
  for (const HandIn& one : member.hand_ins) {
    if (one.time < reports) shown.download = one.download;
  }
  shown.work = work;
  // Release 2.0 did not say whether it had marked a repair.
  if (repair != "none") shown.repair = repair.empty() ? Snapshot::kUnknown : repair;
  return shown;
}

}  // namespace

/// What an earlier release last reported counts as shown. It counts as accepted too, apart from the looks that were
/// open.
void ClassRecord::take_over_totals(const OutputFolder& folder) {
  for (const auto& [key, member] : now_.members) {
    const EarlierState earlier = earlier_[key];
    if (earlier.total.empty()) continue;
    const auto [total, fell_from, work, repair, decision] = std::tie(
        earlier.total.at(2), earlier.total.at(3), earlier.total.at(4), earlier.total.at(5), earlier.total.at(6));
    Snapshot shown = reported_sources(member, now_.reports, work, repair);
    for (std::size_t row = 0; row < member.rows.size(); ++row) {
      if (member.rows[row].digest == decision) shown.row = row;
    }
    shown.rubric = now_.rubric_text.empty() ? "" : digest(rubric_text(now_.rubric));
    shown.score = last_score(folder, key, total, decision.empty() && now_.rubric.by_hand.empty());
    shown.default_score = Snapshot::kUnknown;
    shown.total = total;
    shown.scales = reported_scales_;
    shown.doubts = {Snapshot::kUnrecordedDoubts};

    Snapshot accepted = shown;
    if (!decision.empty()) accepted.scales = earlier.scales;
    if (may_hide_a_fall(member, shown, now_.rubric))
      accepted.open_look = "other work came while a part was unmarked, and an earlier release did not check for a fall";
    if (has_unsettled_return(member)) accepted.open_look = "earlier work came again, and counts";
    if (share_of(total) < share_of(fell_from))
      accepted.open_look = "the total fell from " + fell_from + " under an earlier release";
    add_snapshots(member, shown, accepted);
  }
  if (now_.reports > 0) add({"inherited", std::to_string(now_.last_download - (is_download_open_ ? 1 : 0))});
}

void ClassRecord::take_over_release_1_1(const OutputFolder& folder) {
  if (folder.manifest().empty()) return;
  const std::string overview = folder.read("index.html");
  for (const auto& written : folder.manifest()) {
    const std::string key = between(written.first, "students/", ".");
    if (key.empty() || now_.members.contains(key)) continue;
    add_hand_in(key, hand_in_on_page(folder, key, overview));
    add({"total", key, last_total(folder, key), "", now_.members[key].counted().digest, "none", "", ""});
  }
  add({"report"});
}

/// Each row is a word and two values, as in a hand-in, and "student" starts one.
void ClassRecord::take_over_list(const std::vector<Row>& rows, const OutputFolder& folder) {
  for (auto row = rows.begin(); row != rows.end();) {
    const bool is_student = row->at(0) == "student";
    Row hand_in{"hand-in", "", row->at(1), row->at(2)};
    std::map<std::string, std::string> is;
    do {
      is[row->at(0)] = row->at(1);
      if (row->at(0) == "remark" && !row->at(1).empty()) now_.remarks[row->at(1)].push_back(row->at(2));
      hand_in.insert(hand_in.end(), row->begin(), row->end());
    } while (++row != rows.end() && row->at(0) != "student");
    if (!is_student) {
      add({"rubric", "", is["rubric"]});
      add({"export", "", is["gradebook"], is["column"]});
      continue;
    }
    const std::string& key = hand_in[1] = is.at("page");
    add(hand_in);
    const HandIn& counted = now_.members[key].counted();
    if (is["decided_work"] == digest_of(counted.work.files)) is["decided_work"] = counted.digest;
    add({"decision", key, is["decision"], is["decided_work"], is["decided_scale"]});
    add({"total", key, last_total(folder, key), is["decision"].empty() ? is["first_score"] : "", counted.digest, "",
         is["decision"], digest(now_.rubric_text)});
  }
  for (auto [path, entry] : std::exchange(now_.remarks, {})) {
    entry.insert(entry.begin(), {"remarks", path});
    add(entry);
  }
  add({"report"});
}

}  // namespace reversi::marking::gradebook
