#include <OgreHighLevelGpuProgramManager.h>

#include <fstream>
#include <glm/gtc/type_ptr.hpp>

#include "render/device_parts.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc::render {
namespace {

/// A shader's text, with its `#include "file"` lines replaced.
std::string readSource(const std::filesystem::path& file) {
    std::ifstream in(file);
    if (!in) throw InputError(tr("cannot read the shader {}", file.string()));
    const std::string directive = "#include \"";
    std::string source;
    for (std::string line; std::getline(in, line);) {
        if (line.starts_with(directive)) {
            const std::size_t length = line.rfind('"') - directive.size();
            source += readSource(file.parent_path() / line.substr(directive.size(), length));
        } else {
            source += line + '\n';
        }
    }
    return source;
}

/// Ogre gives the compiler's complaints to its log alone.
class LogTap : public Ogre::LogListener {
public:
    explicit LogTap(Ogre::Log& log) : log_(log) { log_.addListener(this); }
    ~LogTap() override { log_.removeListener(this); }
    void messageLogged(const Ogre::String& message, Ogre::LogMessageLevel, bool,
                       const Ogre::String&, bool&) override {
        text_ += '\n' + message;
    }
    const std::string& text() const { return text_; }

private:
    Ogre::Log& log_;
    std::string text_;
};

Program::Impl::Stage compile(const std::string& source, Ogre::GpuProgramType type,
                             const std::string& name, const std::string& defines, Ogre::Log& log) {
    const std::string stage = type == Ogre::GPT_VERTEX_PROGRAM ? "VERTEX" : "FRAGMENT";
    const Ogre::HighLevelGpuProgramPtr shader =
        Ogre::HighLevelGpuProgramManager::getSingleton().createProgram(
            name + " " + stage, kResourceGroup, "glsl", type);
    shader->setSource("#version 330 core\n" + source);
    shader->setParameter("preprocessor_defines", defines.empty() ? stage : stage + "," + defines);
    const LogTap complaints(log);
    shader->load();
    if (shader->hasCompileError()) {
        throw InputError(
            tr("the graphics driver refused the shader {}:{}", name, complaints.text()));
    }
    return {shader, shader->createParameters()};
}

void setFloats(Program::Impl& program, const std::string& name, const float* values,
               std::size_t count) {
    for (const auto& stage : program.stages) {
        if (const auto* uniform = stage.uniforms->_findNamedConstantDefinition(name)) {
            stage.uniforms->_writeRawConstants(
                uniform->physicalIndex, values,
                std::min(count, uniform->elementSize * uniform->arraySize));
        }
    }
}

}  // namespace

Program& Device::program(const std::string& file, const std::string& defines) {
    const std::string name = file + ".glsl [" + defines + "]";
    std::unique_ptr<Program>& program = impl_->programs[name];
    if (!program) {
        const std::string source = readSource(impl_->shaderFolder / (file + ".glsl"));
        Ogre::Log& log = *impl_->log.getDefaultLog();
        auto parts = std::make_unique<Program::Impl>();
        parts->stages = {compile(source, Ogre::GPT_VERTEX_PROGRAM, name, defines, log),
                         compile(source, Ogre::GPT_FRAGMENT_PROGRAM, name, defines, log)};
        parts->clips = parts->stages[0].uniforms->_findNamedConstantDefinition("uCut") != nullptr;
        program = std::make_unique<Program>(std::move(parts));
    }
    return *program;
}

Program::Program(std::unique_ptr<Impl> impl) : impl_(std::move(impl)) {}

Program::~Program() = default;

void Program::set(const std::string& name, float value) { setFloats(*impl_, name, &value, 1); }

void Program::set(const std::string& name, const glm::vec2& value) {
    setFloats(*impl_, name, glm::value_ptr(value), 2);
}

void Program::set(const std::string& name, const glm::vec3& value) {
    setFloats(*impl_, name, glm::value_ptr(value), 3);
}

void Program::set(const std::string& name, const glm::vec4& value) {
    setFloats(*impl_, name, glm::value_ptr(value), 4);
}

void Program::set(const std::string& name, const glm::mat4& value) {
    // Ogre keeps matrices by rows.
    const glm::mat4 rows = glm::transpose(value);
    setFloats(*impl_, name, glm::value_ptr(rows), 16);
}

void Program::set(const std::string& name, std::span<const glm::vec4> values) {
    if (!values.empty()) setFloats(*impl_, name, glm::value_ptr(values[0]), 4 * values.size());
}

void Program::set(const std::string& name, const TexturePtr& texture) {
    std::vector<Impl::Unit>& units = impl_->units;
    if (const auto unit = std::ranges::find(units, name, &Impl::Unit::name); unit != units.end()) {
        unit->texture = texture;
        return;
    }
    bool used = false;
    for (const auto& stage : impl_->stages) {
        if (stage.uniforms->_findNamedConstantDefinition(name) == nullptr) continue;
        stage.uniforms->setNamedConstant(name, static_cast<int>(units.size()));
        used = true;
    }
    if (used) units.push_back({name, texture});
}

}  // namespace wc::render
