#pragma once

// The checker's side of the probe in probe/.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "marking/facts/calls.h"
#include "marking/facts/mendings.h"
#include "marking/facts/workshop.h"

namespace reversi::check {

/// The part of the probe that is the same for every submission, as an object file. Throws Failure.
[[nodiscard]] std::string compile_driver(const Compiler& compiler);

/// The probe's own source, which decides much of what is observed.
[[nodiscard]] std::string probe_source();

struct ProbeJob {
  int function = 0;
  std::string_view bytes;
  unsigned stand_ins = 0;  ///< A bit for each function that a right one replaces.
  bool after_main = false;
};

/// A bit for each other function than this one that `trusted` has none for.
[[nodiscard]] constexpr unsigned suspects_of(int function, unsigned trusted) {
  return ((1U << PROBE_READ_GAME_BOARD) - 1) & ~trusted & ~(1U << function);
}

/// How a job went, or its first call that went wrong.
struct Observation {
  ProbeRecord record{};
  std::vector<Remark> faults;  ///< In any of its calls.
  std::optional<Remark> assertion;

  [[nodiscard]] bool is_right() const { return record.probe_stage == PROBE_DONE && record.probe_is_wrong == 0; }
  [[nodiscard]] bool answered() const { return record.probe_stage == PROBE_DONE || record.probe_is_wrong != 0; }
  [[nodiscard]] bool returned() const { return answered() && record.probe_ran_off == 0; }
  [[nodiscard]] bool returned(int value) const { return returned() && record.probe_value == value; }
  [[nodiscard]] bool aborted() const;
  [[nodiscard]] bool exited() const;

  /// Such as "returned 2" or "was ended by signal 11 (Segmentation fault)".
  [[nodiscard]] std::string describe() const;
};

/// A solution built with the probe, with and without NDEBUG. It rewrites the workshop's copy of the solution.
class Probe {
 public:
  /// Leaves out any function that cannot be called as the assignment declares it.
  Probe(const Workshop& workshop, std::string_view driver, double seconds);

  /// Why no function can be probed, if that is so.
  [[nodiscard]] const std::string& failure() const { return failure_; }
  [[nodiscard]] const std::string& compiler_message() const { return compiler_message_; }
  [[nodiscard]] bool can_call(int function) const { return (callable_ >> function & 1) != 0; }
  [[nodiscard]] bool has_void_checkstate() const { return description_.probe_void_checkstate != 0; }

  /// Whether its boards are titled "T". Only a solution that looks at the title is sure to have one.
  [[nodiscard]] bool gives_title() const { return gives_title_; }

  /// The largest valid board that the solution's array holds.
  [[nodiscard]] Size capacity() const;

  [[nodiscard]] const std::vector<Mending>& mendings() const { return mendings_; }

  /// The same builds, with that one of the mendings in force.
  [[nodiscard]] Probe with_mending(std::size_t index) const;

  /// Each job runs in a process of its own. Finding the line of a fault that only ASan sees takes time.
  [[nodiscard]] std::vector<Observation> run(Build build, std::span<const ProbeJob> jobs, bool names_lines) const;

  /// The memory errors of the whole program on this input, as far as it gets in that time.
  [[nodiscard]] std::vector<Remark> faults_of_main(std::string_view input, double seconds) const;

 private:
  void rewrite_solution(unsigned hooked) const;
  bool compile(const std::string& name, Build build, unsigned functions, std::vector<std::string> flags);
  bool compile_debug_build();

  const Workshop& workshop_;
  std::string header_;
  std::string driver_;
  std::vector<std::string> sanitizer_flags_;
  double seconds_;
  std::vector<Mending> mendings_;
  std::size_t mending_ = 0;  ///< Counted from 1, or 0 for none.
  unsigned callable_ = (1U << PROBE_FUNCTIONS) - 1;
  bool has_traps_ = false;
  bool gives_title_ = false;
  std::string failure_;
  std::string compiler_message_;
  ProbeRecord description_{};
};

}  // namespace reversi::check
