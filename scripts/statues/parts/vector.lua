-- Arithmetic on lists of numbers.

local vector = {}

---`a` plus `b` times `by`.
---@param a number[]
---@param b number[]
---@param by? number default 1
---@return number[]
function vector.add(a, b, by)
    local result = {}
    for i = 1, #a do
        result[i] = a[i] + b[i] * (by or 1)
    end
    return result
end

---@param a number[]
---@param b number[]
---@param share number 0 gives `a`, and 1 gives `b`
function vector.mix(a, b, share)
    return vector.add(a, vector.add(b, a, -1), share)
end

---@param a Point
---@param b Point
function vector.dot(a, b)
    return a[1] * b[1] + a[2] * b[2] + a[3] * b[3]
end

---@param a Point
function vector.length(a)
    return math.sqrt(vector.dot(a, a))
end

---@param a Point
function vector.unit(a)
    return vector.add({ 0, 0, 0 }, a, 1 / vector.length(a))
end

---Turns `a` by the least turn that takes the direction `from` to the direction `to`.
---@param a Point
---@param from Point
---@param to Point
function vector.swing(a, from, to)
    local function reflect(point, normal)
        return vector.add(point, normal, -2 * vector.dot(point, normal))
    end
    from = vector.unit(from)
    return reflect(reflect(a, from), vector.unit(vector.add(from, vector.unit(to))))
end

local planes = { pitch = { 2, 3 }, yaw = { 3, 1 }, roll = { 1, 2 } }

---@param a Point
---@param way "pitch"|"yaw"|"roll"
---@param degrees number
---@return Point
function vector.turn(a, way, degrees)
    local from, to = table.unpack(planes[way])
    local sine, cosine = math.sin(math.rad(degrees)), math.cos(math.rad(degrees))
    local result = { a[1], a[2], a[3] }
    result[from], result[to] = a[from] * cosine - a[to] * sine, a[to] * cosine + a[from] * sine
    return result
end

return vector
