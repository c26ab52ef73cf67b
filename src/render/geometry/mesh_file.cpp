#include "render/geometry/mesh_file.h"

#include "core/text.h"
#include "os/confined.h"
#include "render/geometry/import/assimp_import.h"
#include "render/geometry/import/model_files.h"

namespace ember::render {
namespace {

Result<MeshFormat> formatOf(const std::string& name, std::string_view bytes) {
    if (const std::optional<MeshFormat> format = meshFormatOfContent(bytes)) return *format;
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return badInput("{}: this text is UTF-16; save it as UTF-8", name);
    if (bytes.starts_with("PK\x03\x04"))
        return badInput("{}: this is a zip archive; unpack it and open the model inside", name);
    const bool isText = bytes.find('\0') == bytes.npos;
    const std::optional<MeshFormat> named = meshFormatOfName(name);
    if (named) return *named == MeshFormat::BinaryStl && isText ? MeshFormat::TextStl : *named;
    // OBJ is the one format that may start in any way.
    if (isText) return MeshFormat::Obj;
    return badInput("{}: this is not an OBJ, glTF, STL or PLY mesh", name);
}

Result<std::string> fairCopy(std::string bytes, MeshFormat format, MeshReport& report) {
    std::string_view text = bytes;
    consumePrefix(text, "\xEF\xBB\xBF");
    switch (format) {
        case MeshFormat::Obj: return proofreadObj(text, report);
        case MeshFormat::TextStl: return proofreadTextStl(text, report);
        case MeshFormat::BinaryStl: return proofreadBinaryStl(bytes, report);
        case MeshFormat::Ply: return proofreadPly(text, report);
        case MeshFormat::Gltf: return std::string(text);
        case MeshFormat::Glb: break;
    }
    return bytes;
}

// A LoadedMesh comes back from the process that read it as these sizes, and then the vertices, the indices and the
// warning.
struct ParcelSizes {
    std::size_t vertices = 0;
    std::size_t indices = 0;
    std::size_t hasUv = 0;
};

std::string toParcel(const Mesh& mesh, const std::string& warning) {
    const std::size_t vertexBytes = std::span(mesh.vertices).size_bytes();
    const std::size_t indexBytes = std::span(mesh.indices).size_bytes();
    std::string parcel;
    parcel.reserve(sizeof(ParcelSizes) + vertexBytes + indexBytes + warning.size());
    appendBinary(parcel, ParcelSizes{mesh.vertices.size(), mesh.indices.size(), mesh.hasUv});
    parcel.append(reinterpret_cast<const char*>(mesh.vertices.data()), vertexBytes);
    parcel.append(reinterpret_cast<const char*>(mesh.indices.data()), indexBytes);
    parcel += warning;
    return parcel;
}

LoadedMesh fromParcel(std::string_view parcel) {
    const auto take = [&parcel](auto items) {
        parcel.remove_prefix(parcel.copy(reinterpret_cast<char*>(items.data()), items.size_bytes()));
    };
    ParcelSizes sizes;
    take(std::span(&sizes, 1));
    Mesh mesh{.hasUv = sizes.hasUv != 0};
    mesh.vertices.resize(sizes.vertices);
    mesh.indices.resize(sizes.indices);
    take(std::span(mesh.vertices));
    take(std::span(mesh.indices));
    return {.mesh = std::move(mesh), .warning = std::string(parcel)};
}

Result<std::string> readIntoParcel(const std::string& name, std::string bytes) {
    os::extendAllowance(allowanceForBytes(bytes.size()));
    TRY_ASSIGN(const MeshFormat format, formatOf(name, bytes));
    MeshReport report(name);
    TRY_ASSIGN(std::string copy, fairCopy(std::move(bytes), format, report));
    TRY_ASSIGN(Model model, importModel(std::move(copy), format, report));
    const Result<Mesh> mesh = meshOf(std::move(model));
    if (!mesh) return report.error(0, mesh.error().message);
    return toParcel(*mesh, report.warning());
}

const os::ConfinedWork meshReading("mesh", {.bytes = std::size_t{128} << 20, .seconds = 5}, readIntoParcel);

}  // namespace

bool namesMesh(const std::filesystem::path& path) {
    return meshFormatOfName(path).has_value();
}

bool startsLikeMesh(std::string_view firstBytes) {
    return meshFormatOfContent(firstBytes).has_value();
}

Result<LoadedMesh> readMesh(const std::string& name, const ByteSource& bytes) {
    TRY_ASSIGN(std::string content, readWhole(name, bytes, largestMeshFile));
    TRY_ASSIGN(const std::string parcel, meshReading.run(name, std::move(content)));
    return fromParcel(parcel);
}

}  // namespace ember::render
