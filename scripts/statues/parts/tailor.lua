-- Trimmings for a body made by `shapes.loft` from round sections: buttons, plaques, chains.

local S = require "parts.shapes"
local V = require "parts.vector"

local tailor = {}

local function surface(sections, bearing, y)
    local i = 1
    while sections[i + 2] and sections[i + 1][1] < y do
        i = i + 1
    end
    local low, high = sections[i], sections[i + 1]
    local share = (y - low[1]) / (high[1] - low[1])
    local oval = V.mix({ low[2], low[3], low.z or 0 }, { high[2], high[3], high.z or 0 }, share)
    local out = V.turn({ 0, 0, 1 }, "yaw", bearing)
    return { out[1] * oval[1], y, out[3] * oval[2] + oval[3] }
end

---Lays a shape that faces +Z flat on the body.
---@param sections table[] as given to `shapes.loft`
---@param shape Shape
---@param bearing number degrees from the front
---@param y number
---@return Shape
function tailor.sew(sections, shape, bearing, y)
    local up = V.add(surface(sections, bearing, y + 0.02), surface(sections, bearing, y - 0.02), -1)
    local across = V.add(surface(sections, bearing + 2, y), surface(sections, bearing - 2, y), -1)
    local yaw = math.deg(math.atan(-across[3], across[1]))
    local pitch = math.deg(math.atan(V.turn(up, "yaw", -yaw)[3], up[2]))
    return shape:turn(pitch, yaw, 0):at(surface(sections, bearing, y))
end

---A chain that hangs straight down from the origin.
---@param links integer
---@param step number from one link to the next
function tailor.chain(links, step)
    local link = S.torus(step * 0.4, step * 0.19):turn(90):scale(1, 1.3, 1)
    local list = {}
    for i = 1, links do
        list[i] = link:turn(0, i % 2 * 90 + 45):at(0, (0.5 - i) * step, 0)
    end
    return S.union(list):metal()
end

---A tassel that hangs from the origin.
---@param length number
function tailor.tassel(length)
    return S.lathe {
        { 0, -1 }, { 0.34, -1 }, { 0.15, -0.38 }, { 0.25, -0.2 }, { 0.12, 0.02 }, { 0, 0.02 },
    }:scale(length)
end

return tailor
