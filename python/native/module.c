/* The extension demine._native, on the stable ABI. Its one function makes a call of calls.def.
 *
 * Nothing that Python passes can corrupt memory. Arguments are immutable bytes, which stay valid
 * without the interpreter's lock. A handle is a capsule, which Python cannot make, copy or change,
 * and it has a lock of its own, so threads take turns on it. */
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "calls.h"

#include "solver/position/position.h"

#include <demine/version.h>

#define CAPSULE_NAME "demine.handle"

typedef struct handle {
    const py_handle_kind *kind;
    void *object;
    PyThread_type_lock lock;
} handle;

typedef struct request {
    py_arguments arguments;
    PyThread_type_lock locks[PY_MAX_OF_A_TYPE];
    int handle_count;
    int text_count;
    int number_count;
} request;

static void free_handle(handle *held)
{
    held->kind->free(held->object);
    if (held->lock) PyThread_free_lock(held->lock);
    PyMem_Free(held);
}

static void free_capsule(PyObject *capsule)
{
    free_handle(PyCapsule_GetPointer(capsule, CAPSULE_NAME));
}

/* Takes `object`, even if it fails. Py_RETURN_NONE of newer headers breaks the stable ABI. */
static PyObject *new_capsule(const py_handle_kind *kind, void *object)
{
    if (!object) return Py_BuildValue("");
    handle *held = PyMem_Malloc(sizeof *held);
    if (!held) {
        kind->free(object);
        return PyErr_NoMemory();
    }
    *held = (handle){kind, object, PyThread_allocate_lock()};
    PyObject *capsule =
        held->lock ? PyCapsule_New(held, CAPSULE_NAME, free_capsule) : PyErr_NoMemory();
    if (!capsule) free_handle(held);
    return capsule;
}

static bool refuse(const char *message)
{
    PyErr_SetString(PyExc_TypeError, message);
    return false;
}

static bool take_handle(request *made, char letter, PyObject *value)
{
    const handle *held = PyCapsule_GetPointer(value, CAPSULE_NAME);
    if (!held) return false;
    if (held->kind->letter != letter) return refuse("the handle is of another kind");
    made->locks[made->handle_count] = held->lock;
    made->arguments.handles[made->handle_count++] = held->object;
    return true;
}

/* Bytes that hold a zero are refused. */
static bool take_text(const char **text, PyObject *value)
{
    return PyBytes_AsStringAndSize(value, (char **)text, NULL) == 0;
}

static bool take_bytes(py_arguments *arguments, PyObject *value)
{
    char *bytes;
    Py_ssize_t size;
    if (PyBytes_AsStringAndSize(value, &bytes, &size) != 0) return false;
    arguments->bytes = (const uint8_t *)bytes;
    arguments->size = (size_t)size;
    return true;
}

static bool take_options(py_arguments *arguments, PyObject *value)
{
    if (!PyTuple_Check(value)) return refuse("the options are not a tuple");
    if (PyTuple_Size(value) > PY_MAX_OPTION_TEXTS) return refuse("there are too many options");
    for (Py_ssize_t i = 0; i < PyTuple_Size(value); i++) {
        if (!take_text(&arguments->options[arguments->count++], PyTuple_GetItem(value, i)))
            return false;
    }
    return true;
}

static bool take_argument(request *made, char letter, PyObject *value)
{
    py_arguments *arguments = &made->arguments;
    switch (letter) {
    case 'n': arguments->numbers[made->number_count++] = PyFloat_AsDouble(value); break;
    case 't': return take_text(&arguments->texts[made->text_count++], value);
    case 'b': return take_bytes(arguments, value);
    case 'o': return take_options(arguments, value);
    default: return take_handle(made, letter, value);
    }
    return !PyErr_Occurred();
}

/* Returns with the handles locked. No thread waits for a handle while it holds the interpreter's
 * lock, since the handle's holder may be waiting for that. */
static demine_status run_locked(const py_call *call, const request *made, demine_reply *reply)
{
    int locked = 0;
    while (locked < made->handle_count && PyThread_acquire_lock(made->locks[locked], NOWAIT_LOCK))
        locked++;
    if (call->is_quick && locked == made->handle_count) return call->run(&made->arguments, reply);

    PyThreadState *thread = PyEval_SaveThread();
    while (locked < made->handle_count) PyThread_acquire_lock(made->locks[locked++], WAIT_LOCK);
    const demine_status status = call->run(&made->arguments, reply);
    PyEval_RestoreThread(thread);
    return status;
}

/* The data may be a handle's, so it is copied before the handles are unlocked. That copy cannot
 * start the garbage collector, whose finalisers might use the same handle. */
static PyObject *run(const py_call *call, const request *made)
{
    demine_reply reply = {0};
    const demine_status status = run_locked(call, made, &reply);
    PyObject *data =
        PyByteArray_FromStringAndSize((const char *)reply.data, (Py_ssize_t)reply.data_size);
    for (int i = 0; i < made->handle_count; i++) PyThread_release_lock(made->locks[i]);

    PyObject *capsule = new_capsule(call->makes, reply.handle), *result = NULL;
    if (data && capsule) {
        const char *json = reply.json.bytes ? (const char *)reply.json.bytes : "";
        result =
            Py_BuildValue("is#OO", (int)status, json, (Py_ssize_t)reply.json.size, data, capsule);
    }
    Py_DecRef(data);
    Py_DecRef(capsule);
    demine_reply_release(&reply);
    return result;
}

static PyObject *make_call(PyObject *module, PyObject *values)
{
    (void)module;
    const char *name;
    PyObject *given;
    if (!PyArg_ParseTuple(values, "sO!", &name, &PyTuple_Type, &given)) return NULL;
    const py_call *call = py_find_call(name);
    if (!call || (size_t)PyTuple_Size(given) != strlen(call->signature))
        return PyErr_Format(PyExc_TypeError, "no call %s takes these arguments", name);

    request made = {0};
    for (Py_ssize_t i = 0; call->signature[i]; i++) {
        if (!take_argument(&made, call->signature[i], PyTuple_GetItem(given, i))) return NULL;
    }
    return run(call, &made);
}

static PyMethodDef FUNCTIONS[] = {
    {"call", make_call, METH_VARARGS, "Returns the status, JSON, data and handle of a call."},
    {0},
};

static PyModuleDef MODULE = {PyModuleDef_HEAD_INIT, .m_name = "demine._native",
                             .m_methods = FUNCTIONS};

PyMODINIT_FUNC PyInit__native(void); // NOLINT(bugprone-reserved-identifier)

PyMODINIT_FUNC PyInit__native(void) // NOLINT(bugprone-reserved-identifier)
{
    PyObject *module = PyModule_Create(&MODULE);
    if (module && PyModule_AddStringConstant(module, "VERSION", demine_version()) == 0 &&
        PyModule_AddStringConstant(module, "CELL_SYMBOLS", DM_UNMARKED_CELL_SYMBOLS) == 0) {
        return module;
    }
    Py_DecRef(module);
    return NULL;
}
