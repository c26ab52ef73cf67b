// Hensel's notation sorts the 256 arrangements of eight neighbours into 51 classes that rotation and reflection
// keep. A class is a count and a letter, such as 2a.
#pragma once

#include <string_view>

namespace ember {

// The letters of the classes with so many neighbours, in alphabetical order. 0 and 8 have none.
std::string_view henselLetters(int count);

// Which of those letters a neighbourhood has, as an index. The centre cell is ignored.
int henselClass(unsigned neighbourhood);

}  // namespace ember
