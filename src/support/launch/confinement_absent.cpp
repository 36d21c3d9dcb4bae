// Without Landlock and libseccomp nothing can be confined.

#include "support/io/failure.h"
#include "support/launch/confinement.h"

namespace reversi {

Confinement::Confinement(const Launch& /*launch*/) {
  throw Failure("it needs Linux, and a reversi that was built with libseccomp");
}
bool Confinement::enter() const noexcept { return false; }
bool Confinement::attend(pid_t /*leader*/) { return false; }
void Confinement::answer() {}

}  // namespace reversi
