// hash.glsl: integer hashing, which unlike fract(sin(x)) gives the same answer on every driver.
// The constants are those of MurmurHash3's final mix, a bijection on 32 bits.

uvec4 scramble(uvec4 h) {
    h = (h ^ h >> 16) * 0x85ebca6bu;
    h = (h ^ h >> 13) * 0xc2b2ae35u;
    return h ^ h >> 16;
}

uint scramble(uint h) { return scramble(uvec4(h)).x; }
