#include "marking/gradebook/review/review.h"

#include <algorithm>

#include "marking/gradebook/review/row_changes.h"
#include "marking/intake/digest.h"

namespace reversi::marking::gradebook {
namespace {

std::string out_of_text(std::optional<double> points, double out_of) {
  return points ? points_text(*points) + " of " + points_text(out_of) : "";
}

std::string score_text(const Score& score) {
  return out_of_text(score.is_measured ? std::optional(score.total) : std::nullopt, score.out_of);
}

/// Release 1.1 recorded no rubric.
bool has_same_rubric(const Snapshot& before, const Snapshot& now) {
  return before.rubric.empty() || before.rubric == now.rubric;
}

/// Returns the two automatic scores under one rubric.
std::pair<std::string, std::string> comparable_scores(const Snapshot& before, const Snapshot& now) {
  if (has_same_rubric(before, now)) return {before.score, now.score};
  return {before.score.empty() ? "" : before.default_score, now.default_score};
}

/// Earlier releases made the digest of a repair in another way, or made none. If theirs differs, the score shows it.
bool has_same_repair(const Snapshot& before, const Snapshot& now) {
  if (before.repair == now.repair || before.repair == Snapshot::kUnknown) return true;
  return before.doubts.contains(Snapshot::kUnrecordedDoubts) && !before.repair.empty() && !now.repair.empty();
}

/// A student who was never reported starts from the first hand-in. A crash may have kept that from being scored.
Snapshot first_snapshot(const Member& member, Snapshot now) {
  const HandIn& first = member.hand_ins.front();
  if (first.digest != now.work) now.score = now.default_score = Snapshot::kUnknown;
  now.download = first.download;
  now.work = first.digest;
  now.files = first.student.fingerprint;
  now.repair.clear();
  now.row = 0;
  return now;
}

/// Returns the hand-ins with other work that were accepted, or have arrived since, and that may have counted.
std::vector<const HandIn*> displaced_hand_ins(const Member& member, const Snapshot& before) {
  const HandIn& counted = member.counted();
  std::vector<const HandIn*> displaced;
  for (const HandIn& one : member.hand_ins) {
    if (one.digest == counted.digest) continue;
    const bool was_always_older = before.work == counted.digest && counted.is_later_than(one);
    if (one.digest == before.work || (one.download > before.download && !was_always_older)) displaced.push_back(&one);
  }
  return displaced;
}

/// Only then can "replaced" hold the work that counts, so most students need no search there.
bool may_have_come_back(const Class& all, const Member& member) {
  const HandIn& counted = member.counted();
  return member.rejoined != 0 || all.ever_undone.contains(member.key) ||
         std::any_of(member.hand_ins.data(), &counted, [&](const HandIn& one) { return one.digest == counted.digest; });
}

/// Compares the accepted snapshot with the current one. Each kind of ordinary change lists its conditions, and each
/// condition that does not hold is a look. A difference that is of none of these kinds is a look too.
class ChangeFinder {
 public:
  ChangeFinder(const Evidence& evidence, const Snapshot& before)
      : evidence_(evidence), member_(*evidence.member), before_(before), now_(evidence.now) {}

  std::vector<Look> looks() {
    require(before_.open_look.empty(), before_.open_look);
    if (before_.work != now_.work || !displaced_hand_ins(member_, before_).empty()) {
      check_new_work();
    } else if (!has_same_repair(before_, now_)) {
      check_repair();
    } else {
      check_same_sources();
    }
    check_other_files();
    check_scales();
    return std::move(looks_);
  }

 private:
  void require(bool is_ordinary, std::string_view otherwise, const std::string& detail = "") {
    if (!is_ordinary) looks_.push_back({std::string(otherwise), detail});
  }

  [[nodiscard]] const DecisionRow& row() const { return member_.rows.back(); }

  [[nodiscard]] std::string scores() const {
    const auto text = [](const std::string& score) {
      return score.empty() ? "no score" : score == Snapshot::kUnknown ? "an unknown score" : score;
    };
    return formatted("{} -> {}", text(before_.score), text(now_.score));
  }

  void check_new_work() {
    const std::vector<const HandIn*> displaced = displaced_hand_ins(member_, before_);
    const auto is_older = [this](const HandIn* one) { return member_.counted().is_later_than(*one); };
    // After an undo, the accepted work may be gone from the record.
    const bool is_newer =
        std::any_of(displaced.begin(), displaced.end(), [this](auto* one) { return one->digest == before_.work; }) &&
        std::all_of(displaced.begin(), displaced.end(), is_older);
    require(is_newer, "other work counts now, and nothing shows that it is newer", scores());
    require(!may_have_fallen(before_, now_), "the automatic score fell", scores());
    require(row().digest.empty(), kDecidedOnOtherWork, quotation_of(row()));
    const bool had_repair = !before_.repair.empty() && before_.repair != Snapshot::kUnknown;
    require(!had_repair && !evidence_.has_lost_repair, "other work counts now, so your repair was moved to replaced/",
            scores());
    require(now_.repair.empty(), "you edited other work than was last accepted", scores());
  }

  void check_repair() {
    require(!now_.repair.empty(), "your repair is gone from sources/", scores());
    require(now_.repair.empty() || evidence_.builds_as_written, "your repair does not build as it is written",
            scores());
    require(!may_have_fallen(before_, now_), "the automatic score fell", scores());
    require(now_.repair.empty() || !row().cells.contains("score"), "the sources changed, but your score still counts",
            formatted("{}; automatically {}", quotation_of(row()), scores()));
  }

  void check_same_sources() {
    const auto [before, now] = comparable_scores(before_, now_);
    // An earlier release may have left only the total to compare, which the marker's own edits change too.
    const bool has_own_edit = !has_same_rubric(before_, now_) || (member_.shown && member_.shown->row != now_.row);
    const bool is_same = before == Snapshot::kUnknown ? has_own_edit || before_.total == now_.total : before == now;
    const bool was_given_time = before.empty() && before_.timeout != now_.timeout;
    require(is_same || was_given_time || row().cells.contains("score"),
            "the same work has another score, as from another compiler or release", scores());
  }

  /// A decision or a repair may rest on a file that is not marked, such as a report or an archive that cannot be read.
  void check_other_files() {
    if (before_.work != now_.work || before_.files.empty() || now_.files.empty() || before_.files == now_.files) return;
    require(row().digest.empty() && now_.repair.empty(),
            "a file that is not marked, such as a report, has changed since your decision or repair",
            row().digest.empty() ? "" : quotation_of(row()));
  }

  /// A new rubric is ordinary only if it leaves the meaning of the marker's points as it was.
  void check_scales() {
    const ByColumn& cells = row().cells;
    for (const auto& [column, text] : cells) {
      if (!before_.scales.contains(column) || !now_.scales.contains(column)) continue;
      const std::string& then = before_.scales.at(column);
      const bool counts = column == "score" || (!cells.contains("score") && text != "0");
      // More than a part used to be worth must have been given out of what it is worth now.
      const bool fits_only_now = column != "score" && column != "adjust" && number_in_cell(text) > number_in_cell(then);
      require(then == now_.scales.at(column) || !counts || fits_only_now,
              "your points still count, but the rubric has changed what they are out of",
              formatted("{} {} may be out of {}, and now counts out of {}", visible(column), text, then,
                        now_.scales.at(column)));
    }
  }

  const Evidence& evidence_;
  const Member& member_;
  const Snapshot& before_;
  const Snapshot& now_;
  std::vector<Look> looks_;
};

std::string change_of_total(const Member& member, const Snapshot& last, const Snapshot& now) {
  if (last.total == now.total) return "";
  std::vector<std::string> causes;
  if (last.work != now.work) causes.emplace_back("other work counts");
  if (!has_same_repair(last, now))
    causes.emplace_back(now.repair.empty() ? "your repair no longer counts" : "you edited the sources");
  if (member.rows[last.row].digest != member.rows.back().digest)
    causes.emplace_back(member.rows.back().digest.empty() ? "your decision is gone" : "your decision");
  if (!has_same_rubric(last, now)) causes.emplace_back("the rubric changed");
  if (causes.empty() && last.timeout != now.timeout) causes.emplace_back("another --timeout");
  if (causes.empty()) causes.emplace_back("another compiler or release of reversi marked it");
  const auto text = [](const std::string& total) { return total.empty() ? "no total" : total; };
  return formatted("{} -> {} ({})", text(last.total), text(now.total), joined(causes, "; "));
}

}  // namespace

bool may_have_fallen(const Snapshot& before, const Snapshot& now) {
  const auto [earlier, later] = comparable_scores(before, now);
  return earlier == Snapshot::kUnknown || share_of(later) < share_of(earlier);
}

Evidence evidence_about(const Class& all, const Member& member, const Marked& marked, const Facts& facts,
                        const OutputFolder& folder) {
  const StudentResult& result = marked.result;
  Evidence evidence;
  evidence.member = &member;
  Snapshot& now = evidence.now;
  now.download = member.hand_ins.back().download;
  now.row = member.rows.size() - 1;
  now.work = member.counted().digest;
  now.files = member.counted().student.fingerprint;
  now.repair = result.is_edited ? digest_of(marked.sources.work.files) : "";
  now.rubric = digest(all.rubric_text);
  now.timeout = all.timeout;
  now.score = score_text(result.score);
  now.default_score = score_text(score(facts, Rubric()));
  now.total = out_of_text(result.grade.total, result.grade.out_of);
  now.scales = scales_of(all.rubric);
  evidence.doubts = doubts_about_work(member, marked, facts, now);
  if (now.repair.empty() && may_have_come_back(all, member) &&
      was_replaced_with_edits(member, member.counted(), folder)) {
    evidence.doubts.push_back({{"work that you had repaired is back, but that repair is still in replaced/", ""},
                               formatted("repaired {} {}", member.counted().download, member.rejoined),
                               std::max(member.counted().download, member.rejoined) <= all.inherited_downloads});
  }
  evidence.builds_as_written = facts.refusal.empty() && facts.errors.empty() && facts.repairs.empty();
  for (const HandIn* one : displaced_hand_ins(member, member.accepted.value_or(first_snapshot(member, now))))
    evidence.has_lost_repair = evidence.has_lost_repair || was_replaced_with_edits(member, *one, folder);
  return evidence;
}

Review review(const Class& all, const Evidence& evidence, StudentResult& result) {
  const Member& member = *evidence.member;
  const Snapshot before = member.accepted.value_or(first_snapshot(member, evidence.now));
  std::vector<Look>& looks = result.looks = ChangeFinder(evidence, before).looks();
  Review next{evidence.now, looks.empty() ? evidence.now : before};
  const auto add = [&looks](const Look& look) {
    if (std::count(looks.begin(), looks.end(), look) == 0) looks.push_back(look);
  };

  // The row is accepted on its own, so that a decision which is made while the student is held cannot be lost unseen.
  const bool has_lost_decision = has_gone_back(all, member, before.row);
  next.accepted.row = has_lost_decision ? before.row : evidence.now.row;
  if (has_lost_decision) {
    add({"a decision is gone or is an earlier one again, as when an old copy of decisions.csv is saved",
         formatted("the row had {}, and now has {}", quotation_of(member.rows[before.row]),
                   quotation_of(member.rows.back()))});
  }

  next.accepted.doubts.erase(Snapshot::kUnrecordedDoubts);
  const bool is_inherited = before.doubts.contains(Snapshot::kUnrecordedDoubts);
  for (const Doubt& doubt : evidence.doubts) {
    const std::string identity = digest(doubt.identity);
    const bool is_accepted = before.doubts.contains(identity) || (is_inherited && doubt.is_settled_by_earlier_rules);
    next.shown.doubts.insert(identity);
    if (is_accepted) next.accepted.doubts.insert(identity);
    if (!is_accepted || doubt.look.remedy == Look::Remedy::kGivePoints) add(doubt.look);
  }
  for (const std::string& part : result.grade.awaited)
    add({formatted("there is no total until you mark {}", visible(part)), "", Look::Remedy::kGivePoints});
  if (member.shown) result.change = change_of_total(member, *member.shown, evidence.now);
  return next;
}

}  // namespace reversi::marking::gradebook
