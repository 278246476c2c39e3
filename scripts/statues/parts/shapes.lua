-- Solids, and ways to work them. Every method returns a new shape. Angles are in degrees.

---@alias Point number[] x, y, z

---@class Shape
local Shape = {}
Shape.__index = Shape

local shapes = {}

---@return Shape
local function make(node)
    return setmetatable(node, Shape)
end

---Points along a smooth curve through the given ones, which may have any number of coordinates.
---@param points number[][]
---@param steps? integer how many to each stretch (default 4)
---@return number[][]
function shapes.curve(points, steps)
    steps = steps or 4
    local result = {}
    for i = 1, #points - 1 do
        local b, c = points[i], points[i + 1]
        local a, d = points[i - 1] or b, points[i + 2] or c
        for step = 0, steps - 1 do
            local t, point = step / steps, {}
            for k = 1, #b do
                local square = 2 * a[k] - 5 * b[k] + 4 * c[k] - d[k]
                local cube = 3 * (b[k] - c[k]) + d[k] - a[k]
                point[k] = b[k] + 0.5 * t * (c[k] - a[k] + t * (square + t * cube))
            end
            result[#result + 1] = point
        end
    end
    result[#result + 1] = points[#points]
    return result
end

---Joins lists end to end: outlines, parts, bones.
---@param ... table[]
---@return table[]
function shapes.join(...)
    local result = {}
    for _, list in ipairs { ... } do
        for _, item in ipairs(list) do
            result[#result + 1] = item
        end
    end
    return result
end

---Completes the half of an outline that has x >= 0.
---@param half number[][]
---@return number[][]
function shapes.symmetric(half)
    local outline = shapes.join(half)
    for i = #half, 1, -1 do
        outline[#outline + 1] = { -half[i][1], half[i][2] }
    end
    return outline
end

---A box of the given full size, round the origin.
---@param round? number the radius of its edges
function shapes.box(x, y, z, round)
    return make { op = "box", size = { x, y, z }, round = round }
end

---An ellipsoid with these radii, or a ball with the one.
function shapes.ball(x, y, z)
    return make { op = "ellipsoid", radii = { x, y or x, z or x } }
end

---A cone with round ends.
---@param from Point
---@param to Point
---@param first number the radius at `from`
---@param last? number the radius at `to`
function shapes.limb(from, to, first, last)
    return make { op = "limb", from = from, to = to, first = first, last = last or first }
end

---A tube along a smooth curve.
---@param points number[][] each x, y, z, radius
---@param steps? integer 1 leaves the corners sharp
function shapes.tube(points, steps)
    local path = shapes.curve(points, steps)
    local groups = {}
    for i = 1, #path - 1 do
        local a, b = path[i], path[i + 1]
        -- Small groups let most of a long tube go unvisited.
        if i % 4 == 1 then
            groups[#groups + 1] = shapes.union {}
        end
        local from, to = { a[1], a[2], a[3] }, { b[1], b[2], b[3] }
        table.insert(groups[#groups], shapes.limb(from, to, math.max(a[4], 0.001), math.max(b[4], 0.001)))
    end
    return shapes.union(groups)
end

---A ring round the Y axis.
function shapes.torus(radius, tube)
    return make { op = "torus", radius = radius, tube = tube }
end

---A closed outline turned round the Y axis.
---@param outline number[][] each radius, y
function shapes.lathe(outline)
    return make { op = "lathe", outline = outline }
end

---A drum round the Y axis, between two heights.
function shapes.cylinder(radius, bottom, top)
    return shapes.lathe { { 0, bottom }, { radius, bottom }, { radius, top }, { 0, top } }
end

---A closed outline given depth along Z, half of it each way.
---@param outline number[][] each x, y
---@param depth number
---@param bevel? number how far in from the outline the faces begin to slope
---@param edge? number the depth left at the outline: about 0.007 for a blade
function shapes.extrude(outline, depth, bevel, edge)
    return make { op = "extrude", outline = outline, depth = depth, bevel = bevel, edge = edge }
end

---A smooth body through oval sections, from the bottom up, with flat ends. A section is
---`{ y, radius in x, radius in z }`, and may add `x` and `z` for its centre, and `square`, from -1 (a
---diamond) to 1 (nearly a box).
---@param sections table[]
function shapes.loft(sections)
    return make { op = "loft", sections = sections }
end

---All that lies behind a plane. Only for clipping, carving and stencils.
---@param point Point
---@param normal Point points out of it
function shapes.half(point, normal)
    return make { op = "half", point = point, normal = normal }
end

---All that lies between two heights. Only for clipping, carving and stencils.
function shapes.band(bottom, top)
    return shapes.box(6, top - bottom, 6):at(0, (bottom + top) / 2, 0)
end

---@param list Shape[]
---@param blend? number the width of the fillet where they meet
function shapes.union(list, blend)
    local node = shapes.join(list)
    node.op, node.blend = "union", blend
    return make(node)
end

---@param other Shape
---@param blend? number
function Shape:add(other, blend)
    return shapes.union({ self, other }, blend)
end

---Takes `tool` away.
---@param tool Shape
---@param blend? number
function Shape:carve(tool, blend)
    return make { op = "carve", self, tool, blend = blend }
end

---Keeps only what is inside `tool`.
---@param tool Shape
---@param blend? number
function Shape:clip(tool, blend)
    return make { op = "clip", self, tool, blend = blend }
end

---Slices off the side that `normal` points to.
---@param point Point
---@param normal Point
---@param blend? number
function Shape:cut(point, normal, blend)
    return self:clip(shapes.half(point, normal), blend)
end

---Raises the surface where it is inside `stencil`: hems, straps, heraldry. A metal stencil gilds it.
---@param stencil Shape
---@param height number below zero, it engraves
---@param blend? number
function Shape:emboss(stencil, height, blend)
    return make { op = "relief", self, stencil, height = height, blend = blend }
end

---Moves it, by three numbers or by one point.
function Shape:at(x, y, z)
    return make { op = "place", self, move = y and { x, y, z } or x }
end

---Turns it about the origin: the roll (+X towards +Y), then the pitch (+Y towards +Z), then the yaw (+Z
---towards +X).
function Shape:turn(pitch, yaw, roll)
    return make { op = "place", self, angles = { pitch, yaw or 0, roll or 0 } }
end

function Shape:scale(x, y, z)
    return make { op = "place", self, factors = { x, y or x, z or x } }
end

---Its +X half, and the reflection of that, which goes to the bones of the other side.
function Shape:mirror()
    return make { op = "mirror", self }
end

---Its reflection alone, which goes to the bones of the other side.
function Shape:flip()
    return make { op = "flip", self }
end

---Copies in a line. Each must fit within its own step.
---@param count integer
---@param step Point
function Shape:row(count, step)
    return make { op = "row", self, count = count, step = step }
end

---Copies round the Y axis of a shape that stands on +Z. Each must fit within its own sector.
---@param count integer
function Shape:ring(count)
    return make { op = "ring", self, count = count }
end

---@param rate number degrees about Y for each unit of height
function Shape:twist(rate)
    return make { op = "twist", self, rate = rate }
end

---Curls the Y axis towards +Z, or towards -Z if `radius` is below zero.
function Shape:bend(radius)
    return make { op = "bend", self, radius = radius }
end

---Swells it, or shrinks it if `by` is below zero.
function Shape:grow(by)
    return make { op = "grow", self, by = by }
end

---Only its skin, half inside the old surface and half outside.
function Shape:shell(thickness)
    return make { op = "shell", self, thickness = thickness }
end

---A pattern wraps round the Y axis, so apply it before moving the shape.
---@class Pattern
---@field depth number
---@field from? number the height at which it has faded to nothing
---@field to? number the height at which it has its full depth
---@field count? integer how many go round
---@field size? number|Point
---@field wander? number how uneven folds and hair are (default 0.6)
---@field gap? number the width of masonry's joints
---@field seed? number varies `rough` and `folds`

local function pattern(op)
    ---@param options Pattern
    return function(shape, options)
        local node = { op = op, shape }
        for key, value in pairs(options) do
            node[key] = value
        end
        return make(node)
    end
end

Shape.rough = pattern "rough" -- size: of the lumps; three numbers stretch them
Shape.folds = pattern "folds" -- count
Shape.hair = pattern "hair" -- count of locks; size of their waves
Shape.flutes = pattern "flutes" -- count
Shape.mail = pattern "mail" -- count of links in a row; size: the height of a row
Shape.lames = pattern "lames" -- size: the height of a plate
Shape.masonry = pattern "masonry" -- count of stones in a course; size: its height

---Ties it to a bone. The innermost tie wins, and a blended union shares the weights across its fillet.
---@param name string
function Shape:bone(name)
    return self:skin { { name, { 0, 0, 0 } } }
end

---Ties it to several bones, each strongest near its anchor: for cloth, necks and tails.
---@param anchors table[] each `{ "bone", { x, y, z } }`
function Shape:skin(anchors)
    return make { op = "tag", self, anchors = anchors }
end

---@param metal? boolean false keeps it stone inside a metal shape
function Shape:metal(metal)
    return make { op = "tag", self, metallic = metal ~= false }
end

return shapes
