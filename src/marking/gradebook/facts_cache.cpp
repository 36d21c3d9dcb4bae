#include "marking/gradebook/facts_cache.h"

#include <cstdlib>
#include <memory>

#include "marking/intake/digest.h"
#include "support/io/interrupt.h"
#include "support/jobs/parallel.h"
#include "support/launch/process.h"

namespace reversi::marking::gradebook {

void FactsCache::prepare() {
  backend_ = job_.backend;
  if (backend_) return;
  GatherOptions options;
  options.sandbox = job_.sandbox;
  options.secrets = job_.submissions;
  options.secrets.push_back(job_.out);
  options.marking.timeout = number_in_cell(all_.timeout).value_or(options.marking.timeout);
  options.marking.budget = checker::JudgeOptions::kBudgetInTimeouts * options.marking.timeout;
  const auto gatherer = std::make_shared<Gatherer>(std::move(options));
  backend_ = {gatherer->fingerprint(), std::bind_front(&Gatherer::gather_each, gatherer)};
}

FactsCache::Found FactsCache::find(const std::vector<const Member*>& students, const std::vector<Sources>& sources) {
  // Making a backend takes a compiler. Without one, the last backend's fingerprint counts if it was set up alike.
  const char* const compiler = std::getenv("CC");
  const std::string setting = digest(formatted("{} {} {}{}", REVERSI_RELEASE, static_cast<int>(job_.sandbox),
                                               compiler != nullptr ? compiler : "", all_.timeout));
  if (backend_) folder_.keep(kHidden + "gatherer", setting + backend_->fingerprint);
  const std::string last = folder_.read(kHidden + "gatherer");
  const std::string fingerprint = last.starts_with(setting) ? last.substr(setting.size()) : "";

  const auto file_for = [&](std::size_t index) { return kHidden + "facts/" + students[index]->key + ".jsonl"; };
  // This is the first line of a file. The second is the facts, which carry a version of their own.
  const auto heading_for = [&](std::size_t index) {
    return formatted("{{\"version\":1,\"gathered_from\":\"{}\"}}\n",
                     digest(fingerprint + digest_of(sources[index].work.files)));
  };
  std::vector<std::optional<Facts>> facts(students.size());
  const auto recall = [&](std::size_t index) {
    if (was_interrupted()) throw Interrupted();
    const std::string& refusal = sources[index].work.refusal;
    const std::string heading = heading_for(index);
    const std::string kept = folder_.read(file_for(index));
    facts[index] = refusal.empty() ? facts_from_json(kept.starts_with(heading) ? kept.substr(heading.size()) : "")
                                   : refused(refusal);
  };
  for_each_in_parallel(students.size(), job_.jobs, recall);

  Found found;
  std::vector<std::size_t> pending;
  for (std::size_t index = 0; index < facts.size(); ++index) {
    if (!facts[index]) pending.push_back(index);
    if (facts[index] && sources[index].work.refusal.empty()) ++found.unchanged;
  }
  if (!pending.empty() && !backend_) {
    prepare();
    // The compiler may have changed, and one class is marked by one compiler.
    return find(students, sources);
  }
  if (!pending.empty()) {
    backend_->gather_each(
        pending.size(), job_.jobs, [&](std::size_t turn) { return sources[pending[turn]].work; },
        [&](std::size_t turn, const Submission& /*work*/, const Facts& gathered) {
          folder_.keep(file_for(pending[turn]), heading_for(pending[turn]) + facts_to_json(gathered));
          // The facts are read back from the file, so that this run's pages are the same as the next one's.
          recall(pending[turn]);
        });
  }
  for (std::optional<Facts>& one : facts) found.facts.push_back(std::move(one).value());
  return found;
}

}  // namespace reversi::marking::gradebook
