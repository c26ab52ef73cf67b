// As much of GLSL as the stepping shaders use, in CUDA C++. nvidia.py rewrites the syntax that C++ lacks.
typedef unsigned uint;

template <class T, int N>
struct Components;
template <class T>
struct alignas(2 * sizeof(T)) Components<T, 2> { T x, y; };
template <class T>
struct Components<T, 3> { T x, y, z; };
template <class T>
struct alignas(4 * sizeof(T)) Components<T, 4> { T x, y, z, w; };

template <class T, int N>
struct Vec : Components<T, N> {
    typedef T Scalar;

    Vec() = default;
    // Scalars and vectors fill the components in order. A lone scalar fills them all.
    template <class... Parts>
    __device__ explicit Vec(Parts... parts) {
        int filled = 0;
        (append(parts, filled), ...);
        for (int i = filled; i < N; ++i) (*this)[i] = this->x;
    }
    __device__ T& operator[](int i) { return (&this->x)[i]; }
    __device__ Vec<T, 2> xy() { return Vec<T, 2>(this->x, this->y); }
    __device__ Vec<T, 2> zw() { return Vec<T, 2>(this->z, this->w); }
    __device__ Vec<T, 3> yzw() { return Vec<T, 3>(this->y, this->z, this->w); }

private:
    template <class U>
    __device__ void append(U scalar, int& filled) { (*this)[filled++] = T(scalar); }
    template <class U, int M>
    __device__ void append(Vec<U, M> vector, int& filled) { for (int i = 0; i < M; ++i) append(vector[i], filled); }
};
typedef Vec<bool, 2> bvec2;
typedef Vec<int, 2> ivec2;
typedef Vec<int, 3> ivec3;
typedef Vec<int, 4> ivec4;
typedef Vec<uint, 2> uvec2;
typedef Vec<uint, 3> uvec3;
typedef Vec<uint, 4> uvec4;

// An array that a function can return.
template <class T>
struct Four {
    T items[4];
    __device__ T& operator[](int i) { return items[i]; }
};

#define VECTOR_FUNCTION template <class T, int N> __device__
#define BY_COMPONENT(Result, expression) { Vec<Result, N> r; for (int i = 0; i < N; ++i) r[i] = expression; return r; }
#define BINARY(name, Result, expression)                                                                      \
    VECTOR_FUNCTION Vec<Result, N> name(Vec<T, N> a, Vec<T, N> b) BY_COMPONENT(Result, expression)            \
    VECTOR_FUNCTION auto name(Vec<T, N> a, typename Vec<T, N>::Scalar b) { return name(a, Vec<T, N>(b)); }    \
    VECTOR_FUNCTION auto name(typename Vec<T, N>::Scalar a, Vec<T, N> b) { return name(Vec<T, N>(a), b); }
#define OPERATOR(op)                     \
    BINARY(operator op, T, a[i] op b[i]) \
    template <class T, int N, class B> __device__ void operator op##=(Vec<T, N>& a, B b) { a = a op b; }
OPERATOR(+) OPERATOR(-) OPERATOR(*) OPERATOR(%) OPERATOR(&) OPERATOR(|) OPERATOR(^) OPERATOR(<<) OPERATOR(>>)
BINARY(min, T, min(a[i], b[i]))
BINARY(max, T, max(a[i], b[i]))
BINARY(lessThan, bool, a[i] < b[i])
BINARY(equal, bool, a[i] == b[i])
VECTOR_FUNCTION Vec<T, N> operator~(Vec<T, N> a) BY_COMPONENT(T, ~a[i])
VECTOR_FUNCTION Vec<int, N> bitCount(Vec<T, N> a) BY_COMPONENT(int, __popc(a[i]))
VECTOR_FUNCTION bool operator!=(Vec<T, N> a, Vec<T, N> b) {
    T differences = 0;
    for (int i = 0; i < N; ++i) differences |= a[i] ^ b[i];
    return differences != 0;
}
__device__ inline int clamp(int value, int low, int high) { return min(max(value, low), high); }

typedef cudaSurfaceObject_t uimage2DArray;
__device__ inline uvec4 imageLoad(uimage2DArray image, ivec3 at) {
    const uint4 word = surf2DLayeredread<uint4>(image, at.x * sizeof(uint4), at.y, at.z, cudaBoundaryModeZero);
    return uvec4(word.x, word.y, word.z, word.w);
}
__device__ inline void imageStore(uimage2DArray image, ivec3 at, uvec4 word) {
    surf2DLayeredwrite(uint4{word.x, word.y, word.z, word.w}, image, at.x * sizeof(uint4), at.y, at.z, cudaBoundaryModeZero);
}

#define barrier __syncthreads
#define memoryBarrierShared()
#define gl_LocalInvocationIndex threadIdx.x
#define gl_LocalInvocationID uvec3(threadIdx.x, threadIdx.y, 0)
#define gl_WorkGroupSize uvec3(blockDim.x, blockDim.y, 1)
#define gl_WorkGroupID uvec3(blockIdx.x, blockIdx.y, 0)
