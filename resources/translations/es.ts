<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en"><context><name>app</name>
<message><source>&amp;Chat</source><translation>&amp;Chat</translation></message>
<message><source>&amp;Edit</source><translation>&amp;Editar</translation></message>
<message><source>&amp;File</source><translation>&amp;Archivo</translation></message>
<message><source>&amp;Help</source><translation>A&amp;yuda</translation></message>
<message><source>&amp;View</source><translation>&amp;Ver</translation></message>
<message><source>(hidden)</source><translation>(oculto)</translation></message>
<message><source>(the first {count})</source><translation>(los primeros {count})</translation></message>
<message numerus="yes"><source>({n} more notes)</source><translation><numerusform>({n} nota más)</numerusform><numerusform>({n} notas más)</numerusform></translation></message>
<message><source>1 of {waiting}</source><translation>1 de {waiting}</translation></message>
<message><source>A cap ended the turn.</source><translation>Un límite puso fin al turno.</translation></message>
<message><source>A command changed the instructions in {names}</source><translation>Un comando cambió las instrucciones de {names}</translation></message>
<message><source>A command wrote these words, and they may have come from a file or a page. If you do not want them, undo that turn or take them out of the file.</source><translation>Un comando escribió estas palabras, y pueden venir de un archivo o de una página. Si no las quieres, deshaz ese turno o quítalas del archivo.</translation></message>
<message numerus="yes"><source>A deleted chat is kept for {n} days.</source><translation><numerusform>Un chat eliminado se conserva {n} día.</numerusform><numerusform>Un chat eliminado se conserva {n} días.</numerusform></translation></message>
<message><source>A file is open in another program. Close it, then Retry.</source><translation>Hay un archivo abierto en otro programa. Ciérralo y pulsa Reintentar.</translation></message>
<message><source>A message can have at most {limit} characters.</source><translation>Un mensaje puede tener como máximo {limit} caracteres.</translation></message>
<message><source>A move changes nothing inside.</source><translation>Mover no cambia el contenido.</translation></message>
<message><source>A new chat starts from here, and this one stays as it is. Both work on the same files.</source><translation>Empieza un chat nuevo desde aquí, y este se queda como está. Los dos trabajan con los mismos archivos.</translation></message>
<message><source>A new language holds from the next start. The translations are machine-made.</source><translation>El nuevo idioma se aplica al volver a abrir la aplicación. Las traducciones son automáticas.</translation></message>
<message><source>A persona gives a chat its prompt, model and tools. Pick one under the message box.</source><translation>Un perfil da a un chat sus instrucciones, su modelo y sus herramientas. Elige uno bajo el cuadro de mensaje.</translation></message>
<message><source>A program on this computer</source><translation>Un programa de este equipo</translation></message>
<message><source>A sub-agent asks to</source><translation>Un subagente pide</translation></message>
<message><source>A turn is all that the agent does for one message. Only the last request can go over a cap on cost.</source><translation>Un turno es todo lo que hace el agente por un mensaje. Solo la última solicitud puede superar un límite de coste.</translation></message>
<message><source>A web address</source><translation>Una dirección web</translation></message>
<message><source>A webhook is a tool that sends its arguments to a URL, once you approve.</source><translation>Un webhook es una herramienta que envía sus argumentos a una URL, cuando lo apruebas.</translation></message>
<message><source>API key</source><translation>Clave de API</translation></message>
<message><source>About Desktop Agent</source><translation>Acerca de Desktop Agent</translation></message>
<message><source>About you, in all chats</source><translation>Sobre ti, en todos los chats</translation></message>
<message><source>About {used} of the model's {window} tokens are in use</source><translation>Hay en uso unos {used} de los {window} tokens del modelo</translation></message>
<message><source>About {used} of {window} tokens in use</source><translation>Unos {used} de {window} tokens en uso</translation></message>
<message><source>Accept</source><translation>Aceptar</translation></message>
<message><source>Active from the start</source><translation>Activas desde el principio</translation></message>
<message><source>Activity</source><translation>Actividad</translation></message>
<message><source>Actual size</source><translation>Tamaño real</translation></message>
<message><source>Add</source><translation>Añadir</translation></message>
<message><source>Add a connection</source><translation>Añadir una conexión</translation></message>
<message><source>Add a folder of documents</source><translation>Añadir una carpeta de documentos</translation></message>
<message><source>Add a folder of skills</source><translation>Añadir una carpeta de habilidades</translation></message>
<message><source>Add a header</source><translation>Añadir una cabecera</translation></message>
<message><source>Add a parameter</source><translation>Añadir un parámetro</translation></message>
<message><source>Add a server</source><translation>Añadir un servidor</translation></message>
<message><source>Add a skill</source><translation>Añadir una habilidad</translation></message>
<message><source>Add a webhook</source><translation>Añadir un webhook</translation></message>
<message><source>Add folder…</source><translation>Añadir carpeta…</translation></message>
<message><source>Add price</source><translation>Añadir precio</translation></message>
<message><source>Added</source><translation>Añadida</translation></message>
<message><source>Added folder</source><translation>Carpeta añadida</translation></message>
<message><source>Address</source><translation>Dirección</translation></message>
<message><source>Add…</source><translation>Añadir…</translation></message>
<message><source>After</source><translation>Después</translation></message>
<message><source>After this many requests to the model, the agent sums up and offers to go on.</source><translation>Tras este número de solicitudes al modelo, el agente hace un resumen y ofrece continuar.</translation></message>
<message><source>All files (*)</source><translation>Todos los archivos (*)</translation></message>
<message><source>All tools</source><translation>Todas las herramientas</translation></message>
<message><source>Allow</source><translation>Permitir</translation></message>
<message><source>Allow for this turn</source><translation>Permitir en este turno</translation></message>
<message><source>Allowed hosts</source><translation>Hosts permitidos</translation></message>
<message><source>Also undo the changes to files since then</source><translation>Deshacer también los cambios en archivos desde entonces</translation></message>
<message><source>Always</source><translation>Siempre</translation></message>
<message><source>Always allow in this folder: {rule}</source><translation>Permitir siempre en esta carpeta: {rule}</translation></message>
<message><source>Appearance</source><translation>Apariencia</translation></message>
<message><source>Approval needed</source><translation>Se necesita tu aprobación</translation></message>
<message><source>Arguments</source><translation>Argumentos</translation></message>
<message><source>As input</source><translation>Como la entrada</translation></message>
<message><source>Ask first</source><translation>Preguntar</translation></message>
<message><source>Ask, or give it a job</source><translation>Pregunta, o encárgale una tarea</translation></message>
<message><source>Assistant</source><translation>Asistente</translation></message>
<message><source>At {percent}%, the model sums up the earlier part of the chat and goes on from the summary. The chat itself loses nothing, and the model can look things up in it.</source><translation>Al llegar al {percent} %, el modelo resume la parte anterior del chat y sigue a partir del resumen. El chat no pierde nada, y el modelo puede consultarlo.</translation></message>
<message><source>Attach files</source><translation>Adjuntar archivos</translation></message>
<message><source>Attach files…</source><translation>Adjuntar archivos…</translation></message>
<message><source>Attachments</source><translation>Adjuntos</translation></message>
<message><source>Auto</source><translation>Automático</translation></message>
<message><source>Back</source><translation>Atrás</translation></message>
<message><source>Background commands</source><translation>Comandos en segundo plano</translation></message>
<message><source>Before</source><translation>Antes</translation></message>
<message><source>Brave key</source><translation>Clave de Brave</translation></message>
<message><source>Bring back</source><translation>Recuperar</translation></message>
<message><source>Built in</source><translation>Incluida</translation></message>
<message><source>Cache read</source><translation>Lectura de caché</translation></message>
<message><source>Cache write</source><translation>Escritura en caché</translation></message>
<message><source>Call {webhook}</source><translation>Llamar a {webhook}</translation></message>
<message><source>Calling {host}…</source><translation>Llamando a {host}…</translation></message>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>Cancelled. What has arrived is kept.</source><translation>Cancelado. Se conserva lo ya descargado.</translation></message>
<message><source>Cap the cost of a day</source><translation>Limitar el coste de un día</translation></message>
<message><source>Cap the cost of a turn</source><translation>Limitar el coste de un turno</translation></message>
<message><source>Cap the messages in a day</source><translation>Limitar los mensajes de un día</translation></message>
<message><source>Cap the requests to the model in a turn</source><translation>Limitar las solicitudes al modelo en un turno</translation></message>
<message><source>Cell</source><translation>Celda</translation></message>
<message><source>Change files</source><translation>Cambiar archivos</translation></message>
<message><source>Change files in {folder}</source><translation>Cambiar archivos de {folder}</translation></message>
<message><source>Change model…</source><translation>Cambiar de modelo…</translation></message>
<message><source>Change price</source><translation>Cambiar precio</translation></message>
<message><source>Changed</source><translation>Modificado</translation></message>
<message><source>Changed cells of {path}</source><translation>Celdas cambiadas de {path}</translation></message>
<message><source>Changed files</source><translation>Archivos cambiados</translation></message>
<message><source>Changed instructions</source><translation>Instrucciones cambiadas</translation></message>
<message><source>Changed: {files}. If they stay as they are, the model is told.</source><translation>Cambiaron: {files}. Si se quedan como están, se le avisa al modelo.</translation></message>
<message><source>Changes</source><translation>Cambios</translation></message>
<message><source>Changes have to wait until the turn has ended.</source><translation>Los cambios deben esperar a que acabe el turno.</translation></message>
<message><source>Changes to {path}</source><translation>Cambios en {path}</translation></message>
<message><source>Chat</source><translation>Chat</translation></message>
<message><source>Chats</source><translation>Chats</translation></message>
<message><source>Check the sample values: {error}</source><translation>Revisa los valores de ejemplo: {error}</translation></message>
<message><source>Checkpoints use {size}.</source><translation>Los puntos de control ocupan {size}.</translation></message>
<message><source>Choices</source><translation>Opciones</translation></message>
<message><source>Choose a folder</source><translation>Elegir una carpeta</translation></message>
<message><source>Choose a folder for the agent to work in, or just ask a question.</source><translation>Elige una carpeta para que trabaje el agente, o simplemente pregunta.</translation></message>
<message><source>Choose a folder…</source><translation>Elegir una carpeta…</translation></message>
<message><source>Choose a model</source><translation>Elegir un modelo</translation></message>
<message><source>Choose a model, or type its name</source><translation>Elige un modelo, o escribe su nombre</translation></message>
<message><source>Choose a model. Test connection lists them.</source><translation>Elige un modelo. Probar conexión los muestra.</translation></message>
<message><source>Choose a variable</source><translation>Elige una variable</translation></message>
<message><source>Choose an mcpServers file</source><translation>Elige un archivo mcpServers</translation></message>
<message><source>Choose the folder to work in</source><translation>Elige la carpeta de trabajo</translation></message>
<message><source>Choose the model that this price is for.</source><translation>Elige el modelo al que corresponde este precio.</translation></message>
<message><source>Choose the model…</source><translation>Elegir el modelo…</translation></message>
<message><source>Choose the permission mode…</source><translation>Elegir el modo de permisos…</translation></message>
<message><source>Choose the persona…</source><translation>Elegir el perfil…</translation></message>
<message><source>Close</source><translation>Cerrar</translation></message>
<message><source>Close (Esc)</source><translation>Cerrar (Esc)</translation></message>
<message><source>Close the details</source><translation>Cerrar los detalles</translation></message>
<message><source>Close window</source><translation>Cerrar la ventana</translation></message>
<message><source>Closing tries once more; if that fails, the end of it is lost.</source><translation>Al cerrar se intenta una vez más; si falla, se pierde el final.</translation></message>
<message><source>Command</source><translation>Comando</translation></message>
<message><source>Command line</source><translation>Línea de comandos</translation></message>
<message><source>Command palette</source><translation>Paleta de comandos</translation></message>
<message><source>Command palette…</source><translation>Paleta de comandos…</translation></message>
<message><source>Commands</source><translation>Comandos</translation></message>
<message><source>Commands and shortcuts…</source><translation>Comandos y atajos…</translation></message>
<message><source>Commands get the variable {name}</source><translation>Los comandos reciben la variable {name}</translation></message>
<message><source>Compact now</source><translation>Compactar ahora</translation></message>
<message><source>Connected</source><translation>Conectado</translation></message>
<message><source>Connected.</source><translation>Conectado.</translation></message>
<message><source>Connections</source><translation>Conexiones</translation></message>
<message><source>Context</source><translation>Contexto</translation></message>
<message><source>Context: {share} full</source><translation>Contexto: {share} lleno</translation></message>
<message><source>Context…</source><translation>Contexto…</translation></message>
<message><source>Continue</source><translation>Continuar</translation></message>
<message><source>Conversation</source><translation>Conversación</translation></message>
<message><source>Copied</source><translation>Copiado</translation></message>
<message><source>Copy</source><translation>Copiar</translation></message>
<message><source>Copy diagnostics</source><translation>Copiar el diagnóstico</translation></message>
<message><source>Copy message</source><translation>Copiar el mensaje</translation></message>
<message><source>Copy the error</source><translation>Copiar el error</translation></message>
<message><source>Cost caps miss requests whose price is unknown. You can add a price below.</source><translation>Los límites de coste no cuentan las solicitudes de precio desconocido. Puedes añadir un precio abajo.</translation></message>
<message><source>Create</source><translation>Crear</translation></message>
<message><source>Created</source><translation>Creado</translation></message>
<message><source>Created. To try it, type /{name} in a chat.</source><translation>Creada. Para probarla, escribe /{name} en un chat.</translation></message>
<message><source>Cut</source><translation>Cortar</translation></message>
<message><source>Dark</source><translation>Oscura</translation></message>
<message><source>Dark theme</source><translation>Tema oscuro</translation></message>
<message><source>Decline</source><translation>Rechazar</translation></message>
<message><source>Declined</source><translation>Rechazado</translation></message>
<message><source>Default mode</source><translation>Modo inicial</translation></message>
<message><source>Delete</source><translation>Eliminar</translation></message>
<message><source>Delete all checkpoints</source><translation>Eliminar todos los puntos de control</translation></message>
<message><source>Delete all checkpoints…</source><translation>Eliminar los puntos de control…</translation></message>
<message><source>Delete all memories</source><translation>Eliminar todos los recuerdos</translation></message>
<message><source>Delete all…</source><translation>Eliminar todo…</translation></message>
<message><source>Delete the app's copy of llama.cpp? Choosing a model here installs the newest one.</source><translation>¿Eliminar la copia de llama.cpp de la aplicación? Al elegir un modelo aquí se instala la más reciente.</translation></message>
<message><source>Delete the persona</source><translation>Eliminar el perfil</translation></message>
<message><source>Delete the webhook</source><translation>Eliminar el webhook</translation></message>
<message><source>Delete this chat</source><translation>Eliminar este chat</translation></message>
<message><source>Delete {name} and free {size}? It can be downloaded again.</source><translation>¿Eliminar {name} y liberar {size}? Se puede volver a descargar.</translation></message>
<message><source>Deleted</source><translation>Eliminado</translation></message>
<message><source>Deleted chats</source><translation>Chats eliminados</translation></message>
<message><source>Deleted chats…</source><translation>Chats eliminados…</translation></message>
<message><source>Deleted {name}.</source><translation>Se eliminó {name}.</translation></message>
<message numerus="yes"><source>Deleted “{title}”. It is kept for {n} days.</source><translation><numerusform>Se eliminó «{title}». Se conserva {n} día.</numerusform><numerusform>Se eliminó «{title}». Se conserva {n} días.</numerusform></translation></message>
<message><source>Deleted: {when}</source><translation>Eliminado: {when}</translation></message>
<message><source>Delete…</source><translation>Eliminar…</translation></message>
<message><source>Description</source><translation>Descripción</translation></message>
<message><source>Desktop Agent could not start ({kind}). Your chats and files are untouched. The log in {folder} says where it failed; installing the app again may help.</source><translation>Desktop Agent no pudo iniciarse ({kind}). Tus chats y archivos están intactos. El registro de {folder} indica dónde falló; reinstalar la aplicación puede ayudar.</translation></message>
<message><source>Diagnostics</source><translation>Diagnóstico</translation></message>
<message><source>Diff</source><translation>Diferencias</translation></message>
<message><source>Discard</source><translation>Descartar</translation></message>
<message><source>Dismiss</source><translation>Cerrar</translation></message>
<message><source>Don't ask before tools that it marks read-only</source><translation>No preguntar por las herramientas que marca como de solo lectura</translation></message>
<message><source>Done</source><translation>Hecho</translation></message>
<message><source>Download</source><translation>Descargar</translation></message>
<message><source>Downloads {size} from {source}, under the {licence} licence.</source><translation>Descarga {size} de {source}, con licencia {licence}.</translation></message>
<message><source>Duplicate</source><translation>Duplicar</translation></message>
<message><source>Each choice of {name} must be {expected}.</source><translation>Cada opción de {name} debe ser {expected}.</translation></message>
<message><source>Each tool that the agent uses shows here, with what it was given and returned.</source><translation>Aquí aparece cada herramienta que usa el agente, con lo que recibió y devolvió.</translation></message>
<message><source>Earlier match (Enter)</source><translation>Coincidencia anterior (Intro)</translation></message>
<message><source>Edit</source><translation>Editar</translation></message>
<message><source>Edit and resend</source><translation>Editar y reenviar</translation></message>
<message><source>Edit the last message…</source><translation>Editar el último mensaje…</translation></message>
<message><source>Edit the message</source><translation>Editar el mensaje</translation></message>
<message><source>Edit {name}</source><translation>Editar {name}</translation></message>
<message><source>Ended</source><translation>Terminó</translation></message>
<message><source>Ended with exit code {code}</source><translation>Terminó con el código de salida {code}</translation></message>
<message><source>Enter both the input and the output price. They can be 0.</source><translation>Escribe el precio de entrada y el de salida. Pueden ser 0.</translation></message>
<message><source>Enter queues a message · Ctrl+Enter interrupts</source><translation>Intro deja un mensaje en cola · Ctrl+Intro interrumpe</translation></message>
<message><source>Enter the name of the variable, such as MY_API_KEY, and not the key itself.</source><translation>Escribe el nombre de la variable, como MY_API_KEY, y no la clave.</translation></message>
<message><source>Enter the server's address, starting with http:// or https://.</source><translation>Escribe la dirección del servidor, empezando por http:// o https://.</translation></message>
<message><source>Enter the value of {header}. It will be sent only to {origin}.</source><translation>Escribe el valor de {header}. Solo se enviará a {origin}.</translation></message>
<message><source>Erase</source><translation>Borrar</translation></message>
<message><source>Erase now</source><translation>Borrar ahora</translation></message>
<message><source>Erase the chat</source><translation>Borrar el chat</translation></message>
<message><source>Erase “{title}”? It cannot be brought back.</source><translation>¿Borrar «{title}»? No se podrá recuperar.</translation></message>
<message><source>Explain how this project is organised and how to run it</source><translation>Explica cómo está organizado este proyecto y cómo ejecutarlo</translation></message>
<message><source>Export as JSON…</source><translation>Exportar como JSON…</translation></message>
<message><source>Export as Markdown…</source><translation>Exportar como Markdown…</translation></message>
<message><source>Export the chat</source><translation>Exportar el chat</translation></message>
<message><source>Exported as {file}.</source><translation>Exportado como {file}.</translation></message>
<message><source>Failed</source><translation>Falló</translation></message>
<message><source>Fetch any page of {site}</source><translation>Descargar cualquier página de {site}</translation></message>
<message><source>Files</source><translation>Archivos</translation></message>
<message><source>Files that were not read in full</source><translation>Archivos que no se leyeron enteros</translation></message>
<message><source>Find a file</source><translation>Buscar un archivo</translation></message>
<message><source>Find duplicate files</source><translation>Busca archivos duplicados</translation></message>
<message><source>Find in this chat</source><translation>Buscar en este chat</translation></message>
<message><source>Find in this chat…</source><translation>Buscar en este chat…</translation></message>
<message><source>Find next</source><translation>Buscar siguiente</translation></message>
<message><source>Find previous</source><translation>Buscar anterior</translation></message>
<message><source>Finished</source><translation>Terminado</translation></message>
<message><source>Finished.</source><translation>Terminado.</translation></message>
<message><source>Fold or unfold the plan</source><translation>Plegar o desplegar el plan</translation></message>
<message><source>Folder</source><translation>Carpeta</translation></message>
<message><source>Folders in the knowledge base</source><translation>Carpetas de la base de conocimiento</translation></message>
<message><source>Folders left out</source><translation>Carpetas omitidas</translation></message>
<message><source>Follow the system</source><translation>Como el sistema</translation></message>
<message><source>For Anthropic and OpenAI. Each search is a paid request to the chat’s model, and counts towards your caps. To try it, ask for a search in a chat.</source><translation>Para Anthropic y OpenAI. Cada búsqueda es una solicitud de pago al modelo del chat y cuenta para tus límites. Para probarlo, pide una búsqueda en un chat.</translation></message>
<message><source>Forget</source><translation>Olvidar</translation></message>
<message><source>Fork</source><translation>Bifurcar</translation></message>
<message><source>Fork from here</source><translation>Bifurcar desde aquí</translation></message>
<message><source>Fork this chat</source><translation>Bifurcar este chat</translation></message>
<message><source>Found by comparing the folder before and after a command, so this includes anything you saved meanwhile.</source><translation>Se detectó comparando la carpeta antes y después de un comando, así que incluye lo que hayas guardado entretanto.</translation></message>
<message><source>Found on this computer</source><translation>Encontrados en este equipo</translation></message>
<message><source>Free</source><translation>Gratis</translation></message>
<message><source>Free software under the MIT licence. It uses Qt under the LGPL. It has no telemetry.</source><translation>Software libre con licencia MIT. Usa Qt bajo la LGPL. No tiene telemetría.</translation></message>
<message><source>From another program's mcpServers file</source><translation>Desde el archivo mcpServers de otro programa</translation></message>
<message><source>From {source}, for this run only.</source><translation>De {source}, solo para esta ejecución.</translation></message>
<message><source>Full screen</source><translation>Pantalla completa</translation></message>
<message><source>GGUF models (*.gguf)</source><translation>Modelos GGUF (*.gguf)</translation></message>
<message><source>Get a key</source><translation>Obtener una clave</translation></message>
<message><source>Give commands a variable</source><translation>Dar una variable a los comandos</translation></message>
<message><source>Go to the message box</source><translation>Ir al cuadro de mensaje</translation></message>
<message><source>Header's name</source><translation>Nombre de la cabecera</translation></message>
<message><source>Headers</source><translation>Cabeceras</translation></message>
<message><source>Headers are kept in the keyring. If the server wants you to sign in, you can once it is saved.</source><translation>Las cabeceras se guardan en el llavero. Si el servidor pide iniciar sesión, podrás hacerlo después de guardarlo.</translation></message>
<message><source>I closed it. Try again.</source><translation>Ya lo cerré. Vuelve a intentarlo.</translation></message>
<message><source>Ignore</source><translation>Ignorar</translation></message>
<message><source>Ignored workspace</source><translation>Espacio ignorado</translation></message>
<message><source>Image:</source><translation>Imagen:</translation></message>
<message><source>Import and start</source><translation>Importar e iniciar</translation></message>
<message><source>Import…</source><translation>Importar…</translation></message>
<message><source>In the background</source><translation>En segundo plano</translation></message>
<message><source>In the title</source><translation>En el título</translation></message>
<message><source>In the workspace</source><translation>En el espacio de trabajo</translation></message>
<message><source>Indexing</source><translation>Indexación</translation></message>
<message><source>Input</source><translation>Entrada</translation></message>
<message><source>Install folder…</source><translation>Instalar carpeta…</translation></message>
<message><source>Install skills</source><translation>Instalar habilidades</translation></message>
<message><source>Install zip…</source><translation>Instalar zip…</translation></message>
<message><source>Installed {names}.</source><translation>Instalado: {names}.</translation></message>
<message><source>Installing…</source><translation>Instalando…</translation></message>
<message><source>Instructions</source><translation>Instrucciones</translation></message>
<message><source>It is kept in memory, and saved as soon as that is possible. Keep the app open.</source><translation>Se mantiene en memoria y se guardará en cuanto sea posible. No cierres la aplicación.</translation></message>
<message><source>It lists no models, so type a name.</source><translation>No muestra ningún modelo, así que escribe un nombre.</translation></message>
<message><source>It needs about {needed} of memory, and this computer has {memory}. It may be very slow or fail. Press Use to try it.</source><translation>Necesita unos {needed} de memoria, y este equipo tiene {memory}. Puede ir muy lento o fallar. Pulsa Usar para probarlo.</translation></message>
<message numerus="yes"><source>It offers {n} models.</source><translation><numerusform>Ofrece {n} modelo.</numerusform><numerusform>Ofrece {n} modelos.</numerusform></translation></message>
<message numerus="yes"><source>It works: {n} results, starting with “{first}”.</source><translation><numerusform>Funciona: {n} resultado, «{first}».</numerusform><numerusform>Funciona: {n} resultados, empezando por «{first}».</numerusform></translation></message>
<message><source>Its settings.yml must list json under search.formats.</source><translation>Su settings.yml debe incluir json en search.formats.</translation></message>
<message><source>Jump to the end</source><translation>Ir al final</translation></message>
<message><source>Keep checkpoints, so that changes can be undone</source><translation>Guardar puntos de control para poder deshacer cambios</translation></message>
<message><source>Keep for</source><translation>Conservar durante</translation></message>
<message><source>Key</source><translation>Clave</translation></message>
<message><source>Keys go to your system's keyring, never into a file.</source><translation>Las claves van al llavero del sistema, nunca a un archivo.</translation></message>
<message><source>Kind</source><translation>Tipo</translation></message>
<message><source>Language</source><translation>Idioma</translation></message>
<message><source>Largest file</source><translation>Archivo más grande</translation></message>
<message><source>Lasting approvals</source><translation>Aprobaciones permanentes</translation></message>
<message><source>Later match (Shift+Enter)</source><translation>Coincidencia posterior (Mayús+Intro)</translation></message>
<message><source>Leave the user name and password out of the address, which is saved as plain text.</source><translation>No pongas el usuario ni la contraseña en la dirección, que se guarda como texto sin cifrar.</translation></message>
<message><source>Leaves this computer</source><translation>Sale de este equipo</translation></message>
<message><source>Left out {problem}</source><translation>Se omitió {problem}</translation></message>
<message><source>Let the model give each chat a title</source><translation>Dejar que el modelo titule cada chat</translation></message>
<message><source>Light</source><translation>Clara</translation></message>
<message><source>Light theme</source><translation>Tema claro</translation></message>
<message><source>Line {number}</source><translation>Línea {number}</translation></message>
<message><source>Line {number} of {field} needs a name, “{sign}” and a whole value.</source><translation>La línea {number} de {field} necesita un nombre, «{sign}» y un valor completo.</translation></message>
<message><source>List</source><translation>Lista</translation></message>
<message><source>List the files that changed this week</source><translation>Lista los archivos que cambiaron esta semana</translation></message>
<message><source>Local models…</source><translation>Modelos locales…</translation></message>
<message><source>Local server</source><translation>Servidor local</translation></message>
<message><source>Log</source><translation>Registro</translation></message>
<message><source>Looking up {title}</source><translation>Consultando {title}</translation></message>
<message><source>MB</source><translation>MB</translation></message>
<message><source>MCP servers</source><translation>Servidores MCP</translation></message>
<message><source>Make a spreadsheet for a monthly budget</source><translation>Haz una hoja de cálculo para un presupuesto mensual</translation></message>
<message><source>Make a table of the PDFs with each one's date and subject</source><translation>Haz una tabla de los PDF con la fecha y el tema de cada uno</translation></message>
<message><source>Manage connections…</source><translation>Gestionar conexiones…</translation></message>
<message><source>Manage personas…</source><translation>Gestionar perfiles…</translation></message>
<message><source>May or may not have run</source><translation>No se sabe si se ejecutó</translation></message>
<message><source>Memories</source><translation>Recuerdos</translation></message>
<message><source>Memory</source><translation>Memoria</translation></message>
<message><source>Memory for all chats</source><translation>Recuerdo para todos los chats</translation></message>
<message><source>Memory for the folder {name}</source><translation>Recuerdo para la carpeta {name}</translation></message>
<message><source>Message</source><translation>Mensaje</translation></message>
<message><source>Message actions</source><translation>Acciones del mensaje</translation></message>
<message><source>Model</source><translation>Modelo</translation></message>
<message><source>Models</source><translation>Modelos</translation></message>
<message><source>Models found on this computer</source><translation>Modelos encontrados en este equipo</translation></message>
<message><source>Models to run on this computer</source><translation>Modelos para ejecutar en este equipo</translation></message>
<message><source>Most files in a folder</source><translation>Archivos por carpeta</translation></message>
<message><source>Moved from {source}</source><translation>Movido desde {source}</translation></message>
<message><source>Name</source><translation>Nombre</translation></message>
<message><source>Name, such as Authorization</source><translation>Nombre, como Authorization</translation></message>
<message><source>Needs a key for the Brave Search API, which is kept in your system’s keyring.</source><translation>Necesita una clave de la API de Brave Search, que se guarda en el llavero del sistema.</translation></message>
<message><source>Needs no key. A query goes to several engines, such as DuckDuckGo and Wikipedia, which may turn it away.</source><translation>No necesita clave. Cada consulta va a varios buscadores, como DuckDuckGo y Wikipedia, que pueden rechazarla.</translation></message>
<message><source>Needs sign-in</source><translation>Requiere iniciar sesión</translation></message>
<message><source>Needs {memory_gb} GB of memory</source><translation>Necesita {memory_gb} GB de memoria</translation></message>
<message><source>New</source><translation>Nuevo</translation></message>
<message><source>New chat</source><translation>Nuevo chat</translation></message>
<message><source>New persona</source><translation>Nuevo perfil</translation></message>
<message><source>New server</source><translation>Nuevo servidor</translation></message>
<message><source>New skill</source><translation>Nueva habilidad</translation></message>
<message><source>New…</source><translation>Nueva…</translation></message>
<message><source>Next chat</source><translation>Chat siguiente</translation></message>
<message><source>Next pane</source><translation>Panel siguiente</translation></message>
<message><source>No arguments</source><translation>Sin argumentos</translation></message>
<message><source>No browser could be opened.</source><translation>No se pudo abrir ningún navegador.</translation></message>
<message><source>No folder</source><translation>Sin carpeta</translation></message>
<message><source>No folder has been added yet.</source><translation>Aún no se ha añadido ninguna carpeta.</translation></message>
<message><source>No folder has been opened yet</source><translation>Aún no se ha abierto ninguna carpeta</translation></message>
<message><source>No key and no account. Your chats stay here.</source><translation>Sin clave ni cuenta. Tus chats se quedan aquí.</translation></message>
<message><source>No matches</source><translation>Sin coincidencias</translation></message>
<message><source>No results for “{query}”.</source><translation>No hay resultados para «{query}».</translation></message>
<message><source>No sandbox</source><translation>Sin aislamiento</translation></message>
<message><source>No servers yet. An MCP server gives the agent more tools. It asks you before it uses one.</source><translation>Aún no hay servidores. Un servidor MCP da más herramientas al agente. Te pregunta antes de usar una.</translation></message>
<message><source>No text changes.</source><translation>No hay cambios de texto.</translation></message>
<message><source>Not allowed</source><translation>No permitido</translation></message>
<message><source>Not every file is indexed yet.</source><translation>Aún no están indexados todos los archivos.</translation></message>
<message><source>Not loaded</source><translation>No cargada</translation></message>
<message><source>Not now</source><translation>Ahora no</translation></message>
<message><source>Not run</source><translation>No se ejecutó</translation></message>
<message><source>Not saved</source><translation>No guardado</translation></message>
<message><source>Not saved: {wrong}. Give single names or addresses, with no * or range.</source><translation>No se guardó: {wrong}. Indica nombres o direcciones sueltos, sin * ni rangos.</translation></message>
<message><source>Not started</source><translation>Sin empezar</translation></message>
<message><source>Nothing has been downloaded.</source><translation>No se ha descargado nada.</translation></message>
<message><source>Nothing has been summed up yet.</source><translation>Aún no se ha resumido nada.</translation></message>
<message><source>Nothing is allowed for good. What you choose under “Always” in an approval is listed here.</source><translation>No hay nada permitido de forma permanente. Aquí aparece lo que elijas en «Siempre» al aprobar.</translation></message>
<message><source>Nothing is remembered here yet. Ask the agent to remember something, or write it below.</source><translation>Aún no hay recuerdos aquí. Pide al agente que recuerde algo, o escríbelo abajo.</translation></message>
<message><source>Nothing matches.</source><translation>No hay coincidencias.</translation></message>
<message><source>Nothing was found.</source><translation>No se encontró nada.</translation></message>
<message><source>Nothing was summed up.</source><translation>No se resumió nada.</translation></message>
<message><source>Now using {model}.</source><translation>Ahora se usa {model}.</translation></message>
<message><source>Number</source><translation>Número</translation></message>
<message><source>Off</source><translation>Desactivado</translation></message>
<message><source>Older</source><translation>Anteriores</translation></message>
<message><source>On disk: {engine} for llama.cpp.</source><translation>En disco: {engine} de llama.cpp.</translation></message>
<message><source>On disk: {models} for downloaded models and {engine} for llama.cpp.</source><translation>En disco: {models} de modelos descargados y {engine} de llama.cpp.</translation></message>
<message><source>On disk: {models} for downloaded models.</source><translation>En disco: {models} de modelos descargados.</translation></message>
<message><source>On this computer</source><translation>En este equipo</translation></message>
<message><source>Only if the server needs one</source><translation>Solo si el servidor la necesita</translation></message>
<message><source>Only these: a, b (optional)</source><translation>Solo estos: a, b (opcional)</translation></message>
<message><source>Open</source><translation>Abrir</translation></message>
<message><source>Open its SKILL.md in your editor</source><translation>Abrir su SKILL.md en tu editor</translation></message>
<message><source>Open settings</source><translation>Abrir los ajustes</translation></message>
<message><source>Open the file</source><translation>Abrir el archivo</translation></message>
<message><source>Optional, one a line: {example}</source><translation>Opcional, uno por línea: {example}</translation></message>
<message><source>Or connect a provider</source><translation>O conecta un proveedor</translation></message>
<message><source>Other folders of skills</source><translation>Otras carpetas de habilidades</translation></message>
<message><source>Other tools</source><translation>Otras herramientas</translation></message>
<message><source>Other tools by name, with commas between</source><translation>Otras herramientas por nombre, separadas por comas</translation></message>
<message><source>Output</source><translation>Salida</translation></message>
<message><source>Output of the background command</source><translation>Salida del comando en segundo plano</translation></message>
<message><source>Packed skills (*.zip *.skill)</source><translation>Habilidades empaquetadas (*.zip *.skill)</translation></message>
<message><source>Parameter's description</source><translation>Descripción del parámetro</translation></message>
<message><source>Parameter's name</source><translation>Nombre del parámetro</translation></message>
<message><source>Parameters</source><translation>Parámetros</translation></message>
<message><source>Passages found</source><translation>Pasajes encontrados</translation></message>
<message><source>Paste</source><translation>Pegar</translation></message>
<message><source>Paste a key to replace the one given before</source><translation>Pega una clave para reemplazar la anterior</translation></message>
<message><source>Paste a key to save or replace it</source><translation>Pega una clave para guardarla o reemplazarla</translation></message>
<message><source>Paste your key</source><translation>Pega tu clave</translation></message>
<message><source>Pasted text ({size})</source><translation>Texto pegado ({size})</translation></message>
<message><source>Paused before it was finished</source><translation>En pausa antes de terminar</translation></message>
<message><source>Permissions</source><translation>Permisos</translation></message>
<message><source>Persona</source><translation>Perfil</translation></message>
<message><source>Personas</source><translation>Perfiles</translation></message>
<message><source>Pick a GGUF file…</source><translation>Elegir un GGUF…</translation></message>
<message><source>Pick a model</source><translation>Elige un modelo</translation></message>
<message><source>Pin</source><translation>Fijar</translation></message>
<message><source>Pin or unpin this chat</source><translation>Fijar o soltar este chat</translation></message>
<message><source>Pinned</source><translation>Fijados</translation></message>
<message><source>Plan: {done} of {total} done</source><translation>Plan: {done} de {total} hechos</translation></message>
<message><source>Preparing to use {tool}…</source><translation>Preparándose para usar {tool}…</translation></message>
<message><source>Previous 30 days</source><translation>Últimos 30 días</translation></message>
<message><source>Previous 7 days</source><translation>Últimos 7 días</translation></message>
<message><source>Previous chat</source><translation>Chat anterior</translation></message>
<message><source>Previous pane</source><translation>Panel anterior</translation></message>
<message><source>Programs run as you, outside the sandbox. Import only those that you trust.</source><translation>Los programas se ejecutan con tus permisos, fuera del entorno aislado. Importa solo los de confianza.</translation></message>
<message><source>Prompt</source><translation>Instrucciones</translation></message>
<message><source>Proposals</source><translation>Propuestas</translation></message>
<message><source>Propose memories and skills when a chat goes idle</source><translation>Proponer recuerdos y habilidades cuando un chat quede inactivo</translation></message>
<message><source>Proposed skill</source><translation>Habilidad propuesta</translation></message>
<message><source>Protocol</source><translation>Protocolo</translation></message>
<message><source>Provider</source><translation>Proveedor</translation></message>
<message><source>Public search engines</source><translation>Buscadores públicos</translation></message>
<message><source>Queued</source><translation>En cola</translation></message>
<message><source>Quit</source><translation>Salir</translation></message>
<message><source>Raise the cap…</source><translation>Subir el límite…</translation></message>
<message><source>Read files in {folder}</source><translation>Leer archivos de {folder}</translation></message>
<message><source>Read new and changed files</source><translation>Leer los archivos nuevos y modificados</translation></message>
<message><source>Read only</source><translation>Solo lectura</translation></message>
<message><source>Read or correct</source><translation>Leer o corregir</translation></message>
<message><source>Read the key from an environment variable</source><translation>Leer la clave de una variable de entorno</translation></message>
<message><source>Read the whole skill before you accept it</source><translation>Lee la habilidad entera antes de aceptarla</translation></message>
<message><source>Reading the attachments…</source><translation>Leyendo los adjuntos…</translation></message>
<message><source>Reading {name}</source><translation>Leyendo {name}</translation></message>
<message><source>Read…</source><translation>Leer…</translation></message>
<message><source>Reason for declining</source><translation>Motivo del rechazo</translation></message>
<message><source>Reason, if you decline (the agent reads it)</source><translation>Motivo, si lo rechazas (el agente lo lee)</translation></message>
<message><source>Reasoning</source><translation>Razonamiento</translation></message>
<message><source>Reconnect</source><translation>Reconectar</translation></message>
<message><source>Redo</source><translation>Rehacer</translation></message>
<message><source>Redo all</source><translation>Rehacer todo</translation></message>
<message><source>Redo the undone changes</source><translation>Rehacer los cambios deshechos</translation></message>
<message><source>Redo this file</source><translation>Rehacer este archivo</translation></message>
<message><source>Redo this folder</source><translation>Rehacer esta carpeta</translation></message>
<message><source>Redo typing</source><translation>Rehacer escritura</translation></message>
<message><source>Redoing…</source><translation>Rehaciendo…</translation></message>
<message><source>Remembered about you: {memory}</source><translation>Recordado sobre ti: {memory}</translation></message>
<message><source>Remembered for this folder: {memory}</source><translation>Recordado para esta carpeta: {memory}</translation></message>
<message><source>Remove</source><translation>Quitar</translation></message>
<message><source>Remove all</source><translation>Quitar todo</translation></message>
<message><source>Remove llama.cpp</source><translation>Quitar llama.cpp</translation></message>
<message><source>Remove the model</source><translation>Quitar el modelo</translation></message>
<message><source>Remove the server</source><translation>Quitar el servidor</translation></message>
<message><source>Remove this header</source><translation>Quitar esta cabecera</translation></message>
<message><source>Remove this parameter</source><translation>Quitar este parámetro</translation></message>
<message><source>Remove {name}</source><translation>Quitar {name}</translation></message>
<message><source>Remove {name}, with its secrets, its sign-in and what you allowed it for good?</source><translation>¿Quitar {name}, con sus secretos, su inicio de sesión y sus permisos permanentes?</translation></message>
<message><source>Removed {name} from the list. The file is still there.</source><translation>Se quitó {name} de la lista. El archivo sigue ahí.</translation></message>
<message><source>Removed {name}.</source><translation>Se quitó {name}.</translation></message>
<message><source>Removed {title}.</source><translation>Se quitó {title}.</translation></message>
<message><source>Rename</source><translation>Renombrar</translation></message>
<message><source>Rename the chat</source><translation>Renombrar el chat</translation></message>
<message><source>Rename this chat…</source><translation>Renombrar este chat…</translation></message>
<message><source>Rename…</source><translation>Renombrar…</translation></message>
<message><source>Replace my changes too</source><translation>Reemplazar también mis cambios</translation></message>
<message><source>Reply: {text}</source><translation>Respuesta: {text}</translation></message>
<message><source>Required</source><translation>Obligatorio</translation></message>
<message><source>Reset</source><translation>Restablecer</translation></message>
<message><source>Reset the persona</source><translation>Restablecer el perfil</translation></message>
<message><source>Reset…</source><translation>Restablecer…</translation></message>
<message><source>Result</source><translation>Resultado</translation></message>
<message><source>Resume</source><translation>Reanudar</translation></message>
<message><source>Retry</source><translation>Reintentar</translation></message>
<message><source>Retry from here</source><translation>Reintentar desde aquí</translation></message>
<message><source>Retry the last message</source><translation>Reintentar el último mensaje</translation></message>
<message><source>Review</source><translation>Revisar</translation></message>
<message><source>Review the last changes…</source><translation>Revisar los últimos cambios…</translation></message>
<message><source>Review the waiting approval</source><translation>Revisar la aprobación pendiente</translation></message>
<message><source>Review…</source><translation>Revisar…</translation></message>
<message><source>Run a command</source><translation>Ejecutar un comando</translation></message>
<message><source>Run a model on this computer</source><translation>Ejecutar un modelo en este equipo</translation></message>
<message><source>Run a model on this computer…</source><translation>Ejecutar un modelo en este equipo…</translation></message>
<message><source>Run {command} ({access})</source><translation>Ejecutar {command} ({access})</translation></message>
<message><source>Running</source><translation>En curso</translation></message>
<message><source>Runs in {folder}</source><translation>Se ejecuta en {folder}</translation></message>
<message><source>Sample value</source><translation>Valor de ejemplo</translation></message>
<message><source>Sample value for Test</source><translation>Valor de ejemplo para Probar</translation></message>
<message><source>Sandbox: {kind}</source><translation>Aislamiento: {kind}</translation></message>
<message><source>Save</source><translation>Guardar</translation></message>
<message><source>Save and start</source><translation>Guardar e iniciar</translation></message>
<message><source>Save the correction</source><translation>Guardar la corrección</translation></message>
<message><source>Saved.</source><translation>Guardado.</translation></message>
<message><source>Saved. The model gets it with the next message.</source><translation>Guardado. El modelo lo recibirá con el próximo mensaje.</translation></message>
<message><source>Saving a checkpoint…</source><translation>Guardando un punto de control…</translation></message>
<message><source>Saving. Your system may ask you to unlock its keyring.</source><translation>Guardando. Puede que el sistema te pida desbloquear su llavero.</translation></message>
<message><source>Say what to try instead, or let it carry on.</source><translation>Dile qué probar en su lugar, o deja que siga.</translation></message>
<message><source>Search</source><translation>Buscar</translation></message>
<message><source>Search all chats…</source><translation>Buscar en todos los chats…</translation></message>
<message><source>Search chats</source><translation>Buscar en los chats</translation></message>
<message><source>Search for “{test_query}”</source><translation>Buscar «{test_query}»</translation></message>
<message><source>Search models</source><translation>Buscar modelos</translation></message>
<message><source>Search results</source><translation>Resultados de la búsqueda</translation></message>
<message><source>Search the web and read pages that you or a search gave</source><translation>Buscar en la web y leer páginas indicadas por ti o por una búsqueda</translation></message>
<message><source>Search with</source><translation>Buscar con</translation></message>
<message><source>Search, or type a model's name</source><translation>Busca, o escribe el nombre de un modelo</translation></message>
<message><source>Searching…</source><translation>Buscando…</translation></message>
<message><source>Secret headers</source><translation>Cabeceras secretas</translation></message>
<message><source>Secret value</source><translation>Valor secreto</translation></message>
<message><source>Select all</source><translation>Seleccionar todo</translation></message>
<message><source>Send</source><translation>Enviar</translation></message>
<message><source>Send (Enter)</source><translation>Enviar (Intro)</translation></message>
<message><source>Send a message instead of approving</source><translation>Envía un mensaje en lugar de aprobar</translation></message>
<message><source>Servers in this file</source><translation>Servidores de este archivo</translation></message>
<message><source>Setting up</source><translation>Preparando</translation></message>
<message><source>Settings</source><translation>Ajustes</translation></message>
<message><source>Settings pages</source><translation>Páginas de ajustes</translation></message>
<message><source>Settings…</source><translation>Ajustes…</translation></message>
<message><source>Sheet</source><translation>Hoja</translation></message>
<message><source>Should later chats follow these instructions?</source><translation>¿Deben seguir estas instrucciones los próximos chats?</translation></message>
<message><source>Show</source><translation>Mostrar</translation></message>
<message numerus="yes"><source>Show all {n} characters</source><translation><numerusform>Mostrar {n} carácter</numerusform><numerusform>Mostrar los {n} caracteres</numerusform></translation></message>
<message><source>Show fewer</source><translation>Mostrar menos</translation></message>
<message><source>Show in folder</source><translation>Ver en la carpeta</translation></message>
<message><source>Show less</source><translation>Mostrar menos</translation></message>
<message><source>Show or compact the context…</source><translation>Mostrar o compactar el contexto…</translation></message>
<message><source>Show or hide the activity log</source><translation>Mostrar u ocultar el registro de actividad</translation></message>
<message><source>Show or hide the list of chats</source><translation>Mostrar u ocultar la lista de chats</translation></message>
<message numerus="yes"><source>Show {n} more</source><translation><numerusform>Mostrar {n} más</numerusform><numerusform>Mostrar {n} más</numerusform></translation></message>
<message><source>Sign in</source><translation>Iniciar sesión</translation></message>
<message><source>Sign out</source><translation>Cerrar sesión</translation></message>
<message><source>Signing in…</source><translation>Iniciando sesión…</translation></message>
<message><source>Skill {name}</source><translation>Habilidad {name}</translation></message>
<message><source>Skills</source><translation>Habilidades</translation></message>
<message><source>Skills steer the agent. Trust them only if you know where they came from.</source><translation>Las habilidades dirigen al agente. Confía en ellas solo si sabes de dónde vienen.</translation></message>
<message><source>Some programs read a password or a setting from an environment variable. Commands get only harmless ones. If the agent says that one is missing, allow it here. The model may then see its value.</source><translation>Algunos programas leen una contraseña o un ajuste de una variable de entorno. Los comandos solo reciben las inofensivas. Si el agente dice que falta una, permítela aquí. El modelo podrá ver entonces su valor.</translation></message>
<message><source>Something went wrong in the app ({kind}). Try again.</source><translation>Algo falló en la aplicación ({kind}). Vuelve a intentarlo.</translation></message>
<message><source>Something went wrong in the app.</source><translation>Algo falló en la aplicación.</translation></message>
<message><source>Sort the pictures into folders by month</source><translation>Ordena las fotos en carpetas por mes</translation></message>
<message><source>Sources</source><translation>Fuentes</translation></message>
<message><source>Start</source><translation>Empezar</translation></message>
<message><source>Starting…</source><translation>Iniciando…</translation></message>
<message><source>Step {number}: {tokens}</source><translation>Paso {number}: {tokens}</translation></message>
<message><source>Steps in a turn</source><translation>Pasos por turno</translation></message>
<message><source>Stop</source><translation>Detener</translation></message>
<message><source>Stop (Esc)</source><translation>Detener (Esc)</translation></message>
<message><source>Stopped</source><translation>Detenido</translation></message>
<message><source>Stopped. The call may have taken effect.</source><translation>Detenido. Puede que la llamada haya surtido efecto.</translation></message>
<message><source>Sub-agent: {doing}</source><translation>Subagente: {doing}</translation></message>
<message><source>Summarise {name} and point out anything odd</source><translation>Resume {name} y señala cualquier cosa rara</translation></message>
<message><source>Summarise {name} in five points</source><translation>Resume {name} en cinco puntos</translation></message>
<message><source>Summary</source><translation>Resumen</translation></message>
<message><source>Switch this folder to Auto: ask only about what undo and the sandbox do not cover</source><translation>Pasar esta carpeta a Automático: preguntar solo por lo que no cubren el deshacer ni el entorno aislado</translation></message>
<message><source>System theme</source><translation>Tema del sistema</translation></message>
<message><source>Take back to edit</source><translation>Retirar para editar</translation></message>
<message><source>Tell me what is in this folder</source><translation>Dime qué hay en esta carpeta</translation></message>
<message><source>Temperature</source><translation>Temperatura</translation></message>
<message><source>Test</source><translation>Probar</translation></message>
<message><source>Test connection</source><translation>Probar conexión</translation></message>
<message><source>Test really calls the URL, with the sample values.</source><translation>Probar llama de verdad a la URL, con los valores de ejemplo.</translation></message>
<message><source>Test to list the models, or type a name</source><translation>Prueba para ver los modelos, o escribe un nombre</translation></message>
<message><source>Testing…</source><translation>Probando…</translation></message>
<message><source>Text</source><translation>Texto</translation></message>
<message><source>That picture could not be read.</source><translation>No se pudo leer esa imagen.</translation></message>
<message><source>That text is too long to paste: the limit is {limit} characters. Save it as a file and attach that instead.</source><translation>Ese texto es demasiado largo para pegarlo: el límite es de {limit} caracteres. Guárdalo como archivo y adjúntalo.</translation></message>
<message><source>The account is out of credit.</source><translation>La cuenta no tiene saldo.</translation></message>
<message><source>The agent asks to</source><translation>El agente pide</translation></message>
<message><source>The agent fetches nothing from this computer or a private network, except from these hosts. Separate them with commas. One without a port is allowed on every port.</source><translation>El agente no descarga nada de este equipo ni de una red privada, salvo de estos hosts. Sepáralos con comas. Uno sin puerto se permite en todos los puertos.</translation></message>
<message><source>The agent is still working in this chat. Stop it first.</source><translation>El agente sigue trabajando en este chat. Detenlo primero.</translation></message>
<message><source>The agent is stopped first.</source><translation>Antes se detendrá el agente.</translation></message>
<message><source>The agent picks a skill when it fits the job. To pick one yourself, type / in a chat.</source><translation>El agente elige una habilidad cuando encaja con la tarea. Para elegirla tú, escribe / en un chat.</translation></message>
<message><source>The agent searches the documents in these folders, and names its sources. The index stays on this computer: the model is sent only the passages that a search finds.</source><translation>El agente busca en los documentos de estas carpetas y cita sus fuentes. El índice se queda en este equipo: al modelo solo se le envían los pasajes que encuentra una búsqueda.</translation></message>
<message numerus="yes"><source>The answer and {n} later messages of yours leave this chat. To keep them, fork instead.</source><translation><numerusform>La respuesta y {n} mensaje tuyo posterior saldrán de este chat. Para conservarlos, bifurca.</numerusform><numerusform>La respuesta y {n} mensajes tuyos posteriores saldrán de este chat. Para conservarlos, bifurca.</numerusform></translation></message>
<message><source>The answer to this message is replaced.</source><translation>Se reemplazará la respuesta a este mensaje.</translation></message>
<message><source>The chat is too long for this model.</source><translation>El chat es demasiado largo para este modelo.</translation></message>
<message><source>The chat's own</source><translation>El del chat</translation></message>
<message><source>The command has a quotation mark that is not closed.</source><translation>El comando tiene unas comillas sin cerrar.</translation></message>
<message><source>The connection or its key is missing.</source><translation>Falta la conexión o su clave.</translation></message>
<message><source>The diagnostics are on the clipboard.</source><translation>El diagnóstico está en el portapapeles.</translation></message>
<message><source>The earlier conversation was summed up</source><translation>Se resumió la conversación anterior</translation></message>
<message><source>The error ({kind}) was written to the log. Your chats are saved as they happen, and you can carry on. If the window behaves oddly, restart it.</source><translation>El error ({kind}) se anotó en el registro. Tus chats se guardan sobre la marcha, y puedes continuar. Si la ventana se comporta de forma extraña, reiníciala.</translation></message>
<message><source>The first model also installs llama.cpp (MIT licence) and its libraries from conda-forge: about {download_bytes}, and {installed_bytes} on disk.</source><translation>Con el primer modelo se instalan también llama.cpp (licencia MIT) y sus bibliotecas desde conda-forge: unos {download_bytes}, y {installed_bytes} en disco.</translation></message>
<message><source>The folder and its files stay as they are</source><translation>La carpeta y sus archivos se quedan como están</translation></message>
<message><source>The folder to work in</source><translation>La carpeta de trabajo</translation></message>
<message><source>The instructions</source><translation>Las instrucciones</translation></message>
<message><source>The key is forgotten.</source><translation>Se olvidó la clave.</translation></message>
<message><source>The key is saved.</source><translation>La clave está guardada.</translation></message>
<message><source>The key was refused.</source><translation>La clave fue rechazada.</translation></message>
<message><source>The memory's text</source><translation>Texto del recuerdo</translation></message>
<message><source>The message is empty.</source><translation>El mensaje está vacío.</translation></message>
<message><source>The model on this computer could not answer.</source><translation>El modelo de este equipo no pudo responder.</translation></message>
<message><source>The model was warned that it is repeating itself</source><translation>Se avisó al modelo de que se está repitiendo</translation></message>
<message><source>The model wrote these instructions. Accept them only if later chats may follow them.</source><translation>El modelo escribió estas instrucciones. Acéptalas solo si los próximos chats pueden seguirlas.</translation></message>
<message><source>The model's own, or 0 to {hottest}</source><translation>La del modelo, o de 0 a {hottest}</translation></message>
<message><source>The model’s provider</source><translation>El proveedor del modelo</translation></message>
<message><source>The persona is now {name}</source><translation>El perfil ahora es {name}</translation></message>
<message><source>The plan</source><translation>El plan</translation></message>
<message><source>The program runs as you, outside the sandbox, whenever Desktop Agent does. Variables are kept in the keyring, so put secrets there and not in the command.</source><translation>El programa se ejecuta con tus permisos, fuera del entorno aislado, siempre que Desktop Agent esté abierto. Las variables se guardan en el llavero, así que pon los secretos ahí y no en el comando.</translation></message>
<message><source>The reply</source><translation>La respuesta</translation></message>
<message><source>The reply broke off.</source><translation>La respuesta se cortó.</translation></message>
<message><source>The reply is not complete.</source><translation>La respuesta está incompleta.</translation></message>
<message><source>The server answered {status_line}.</source><translation>El servidor respondió {status_line}.</translation></message>
<message><source>The server could not be reached.</source><translation>No se pudo conectar con el servidor.</translation></message>
<message><source>The server did not answer within {seconds} seconds.</source><translation>El servidor no respondió en {seconds} segundos.</translation></message>
<message><source>The server does not have this model.</source><translation>El servidor no tiene este modelo.</translation></message>
<message><source>The server failed.</source><translation>El servidor falló.</translation></message>
<message><source>The server refused the earlier reasoning.</source><translation>El servidor rechazó el razonamiento anterior.</translation></message>
<message><source>The server refused the request.</source><translation>El servidor rechazó la solicitud.</translation></message>
<message><source>The server's log</source><translation>Registro del servidor</translation></message>
<message><source>The service asks you to wait.</source><translation>El servicio te pide esperar.</translation></message>
<message><source>The skill {name} is active</source><translation>La habilidad {name} está activa</translation></message>
<message><source>The skill {name} is no longer active</source><translation>La habilidad {name} ya no está activa</translation></message>
<message><source>The skill's text</source><translation>Texto de la habilidad</translation></message>
<message><source>The skills of this folder</source><translation>Las habilidades de esta carpeta</translation></message>
<message><source>The start of the first message</source><translation>El comienzo del primer mensaje</translation></message>
<message><source>The steps, as you would explain them to a colleague.</source><translation>Los pasos, como se los explicarías a un colega.</translation></message>
<message><source>The time-out must be a number of seconds, from 0.1 to {longest_timeout}.</source><translation>El tiempo límite debe ser un número de segundos, de 0.1 a {longest_timeout}.</translation></message>
<message><source>The trash would not take what was removed or replaced, so it is in the folder {folder}: {names}</source><translation>La papelera no admitió lo que se quitó o reemplazó, así que está en la carpeta {folder}: {names}</translation></message>
<message><source>The turn did not finish.</source><translation>El turno no terminó.</translation></message>
<message><source>The variable's name</source><translation>El nombre de la variable</translation></message>
<message><source>There are none.</source><translation>No hay ninguno.</translation></message>
<message><source>There is no text to compare.</source><translation>No hay texto que comparar.</translation></message>
<message><source>There may be more to do.</source><translation>Puede que quede algo por hacer.</translation></message>
<message><source>These go ahead without asking. Remove one, and the agent asks again.</source><translation>Esto se hace sin preguntar. Si quitas algo, el agente volverá a preguntar.</translation></message>
<message><source>They are not followed until you have read and accepted them.</source><translation>No se siguen hasta que las leas y las aceptes.</translation></message>
<message><source>They name the versions, the kinds of settings in use and where errors happened. They hold no keys and no text of your chats.</source><translation>Indica las versiones, los tipos de ajustes en uso y dónde hubo errores. No contiene claves ni texto de tus chats.</translation></message>
<message><source>Thinking…</source><translation>Pensando…</translation></message>
<message><source>This chat has been deleted.</source><translation>Este chat se ha eliminado.</translation></message>
<message><source>This chat is busy. Try again in a moment.</source><translation>Este chat está ocupado. Vuelve a intentarlo en un momento.</translation></message>
<message><source>This chat: {cost}</source><translation>Este chat: {cost}</translation></message>
<message><source>This costs one more request to the chat's model each time. Nothing is kept unless you accept it.</source><translation>Cada vez cuesta una solicitud más al modelo del chat. No se guarda nada si no lo aceptas.</translation></message>
<message><source>This costs one short request for each new chat.</source><translation>Cuesta una solicitud breve por cada chat nuevo.</translation></message>
<message><source>This deletes {name} and any webhooks in its file, for good.</source><translation>Se eliminarán para siempre {name} y los webhooks de su archivo.</translation></message>
<message><source>This deletes {name} and its secret headers, for good.</source><translation>Se eliminarán para siempre {name} y sus cabeceras secretas.</translation></message>
<message numerus="yes"><source>This deletes {n} memories, and cannot be undone.</source><translation><numerusform>Se eliminará {n} recuerdo, y no se puede deshacer.</numerusform><numerusform>Se eliminarán {n} recuerdos, y no se puede deshacer.</numerusform></translation></message>
<message><source>This drops your changes to {name}, and brings back the built-in one.</source><translation>Se descartarán tus cambios en {name} y volverá el perfil incluido.</translation></message>
<message><source>This file is not text.</source><translation>Este archivo no es texto.</translation></message>
<message><source>This folder</source><translation>Esta carpeta</translation></message>
<message numerus="yes"><source>This folder has {n} skills: {listed}</source><translation><numerusform>Esta carpeta tiene {n} habilidad: {listed}</numerusform><numerusform>Esta carpeta tiene {n} habilidades: {listed}</numerusform></translation></message>
<message><source>This folder is too broad to keep checkpoints of, so what commands change in it cannot be undone, and each one asks first. Choose the smaller folder that the job is in.</source><translation>Esta carpeta es demasiado amplia para guardar puntos de control, así que lo que cambien los comandos no se puede deshacer, y cada uno pregunta antes. Elige la carpeta más pequeña donde está la tarea.</translation></message>
<message><source>This turn reached its cap on cost. Continue lets it spend as much again.</source><translation>Este turno alcanzó su límite de coste. Continuar le permite gastar otro tanto.</translation></message>
<message><source>This turn reached its cap on requests. Continue lets it make as many again.</source><translation>Este turno alcanzó su límite de solicitudes. Continuar le permite hacer otras tantas.</translation></message>
<message><source>Tick a whole toolset, or single tools under it.</source><translation>Marca un grupo entero, o herramientas sueltas.</translation></message>
<message><source>Tidy this folder into subfolders by topic</source><translation>Ordena esta carpeta en subcarpetas por tema</translation></message>
<message><source>Time-out</source><translation>Tiempo límite</translation></message>
<message><source>Time-out in seconds</source><translation>Tiempo límite en segundos</translation></message>
<message><source>Title</source><translation>Título</translation></message>
<message><source>Today</source><translation>Hoy</translation></message>
<message><source>Today's cap on cost is reached. Raise it to go on today.</source><translation>Se alcanzó el límite de coste de hoy. Súbelo para seguir hoy.</translation></message>
<message><source>Today's cap on messages is reached. Raise it to go on today.</source><translation>Se alcanzó el límite de mensajes de hoy. Súbelo para seguir hoy.</translation></message>
<message><source>Today: {cost}</source><translation>Hoy: {cost}</translation></message>
<message><source>Today: {cost}, {messages}</source><translation>Hoy: {cost}, {messages}</translation></message>
<message><source>Tool activity</source><translation>Actividad de las herramientas</translation></message>
<message><source>Tools</source><translation>Herramientas</translation></message>
<message><source>Total space</source><translation>Espacio total</translation></message>
<message><source>True or false</source><translation>Verdadero o falso</translation></message>
<message><source>Trust</source><translation>Confiar</translation></message>
<message><source>Trusted workspace</source><translation>Espacio de confianza</translation></message>
<message><source>Try a search</source><translation>Prueba una búsqueda</translation></message>
<message><source>Try again</source><translation>Reintentar</translation></message>
<message><source>Try again from here</source><translation>Reintentar desde aquí</translation></message>
<message><source>Try this name on {server}</source><translation>Probar este nombre en {server}</translation></message>
<message><source>Trying again in {seconds} s (attempt {attempt} of {attempts}). {reason}</source><translation>Se reintentará en {seconds} s (intento {attempt} de {attempts}). {reason}</translation></message>
<message><source>Type</source><translation>Tipo</translation></message>
<message><source>Type a command, a setting or a chat's title</source><translation>Escribe un comando, un ajuste o el título de un chat</translation></message>
<message><source>Type a value to set or replace it</source><translation>Escribe un valor para fijarlo o cambiarlo</translation></message>
<message><source>URL</source><translation>URL</translation></message>
<message><source>US dollars for a million tokens, in place of any built-in price. Enter 0 if it is free.</source><translation>Dólares estadounidenses por millón de tokens, en lugar del precio incluido. Escribe 0 si es gratis.</translation></message>
<message><source>Undo</source><translation>Deshacer</translation></message>
<message><source>Undo all</source><translation>Deshacer todo</translation></message>
<message><source>Undo the last changes to files</source><translation>Deshacer los últimos cambios en archivos</translation></message>
<message numerus="yes"><source>Undo this and {n} later turns</source><translation><numerusform>Deshacer este y {n} turno posterior</numerusform><numerusform>Deshacer este y {n} turnos posteriores</numerusform></translation></message>
<message><source>Undo this file</source><translation>Deshacer este archivo</translation></message>
<message><source>Undo this folder</source><translation>Deshacer esta carpeta</translation></message>
<message><source>Undo typing</source><translation>Deshacer escritura</translation></message>
<message><source>Undoing…</source><translation>Deshaciendo…</translation></message>
<message><source>Undone</source><translation>Deshecho</translation></message>
<message><source>Unpin</source><translation>Soltar</translation></message>
<message><source>Until this turn ends, do not ask again to {action}</source><translation>Hasta que acabe este turno, no volver a preguntar antes de {action}</translation></message>
<message numerus="yes"><source>Up to date, with {n} documents.</source><translation><numerusform>Al día, con {n} documento.</numerusform><numerusform>Al día, con {n} documentos.</numerusform></translation></message>
<message><source>Update</source><translation>Actualizar</translation></message>
<message><source>Use</source><translation>Usar</translation></message>
<message><source>Use this server</source><translation>Usar este servidor</translation></message>
<message><source>Use this skill</source><translation>Usar esta habilidad</translation></message>
<message><source>Use when I ask for my weekly report.</source><translation>Úsala cuando pida mi informe semanal.</translation></message>
<message><source>Use {tool}</source><translation>Usar {tool}</translation></message>
<message><source>Use {tool} of {server}</source><translation>Usar {tool} de {server}</translation></message>
<message><source>Using {name}, with a window of {window} tokens.</source><translation>Se usa {name}, con una ventana de {window} tokens.</translation></message>
<message><source>Using {name}.</source><translation>Se usa {name}.</translation></message>
<message><source>Variable</source><translation>Variable</translation></message>
<message><source>Variables</source><translation>Variables</translation></message>
<message><source>Virtual environments and tagged caches are left out too, since they can be rebuilt. The agent asks before it touches anything else past these limits. The latest changes in a folder never go for their age.</source><translation>Los entornos virtuales y las cachés marcadas también quedan fuera, porque se pueden reconstruir. El agente pregunta antes de tocar cualquier otra cosa que supere estos límites. Los últimos cambios de una carpeta nunca se borran por su antigüedad.</translation></message>
<message><source>Waiting for approval</source><translation>Esperando aprobación</translation></message>
<message><source>Waiting for the model…</source><translation>Esperando al modelo…</translation></message>
<message><source>Waiting for your approval</source><translation>Esperando tu aprobación</translation></message>
<message><source>Waiting for your approval: {title}</source><translation>Esperando tu aprobación: {title}</translation></message>
<message><source>Waiting for your approval: {title} (and {more} more)</source><translation>Esperando tu aprobación: {title} (y {more} más)</translation></message>
<message><source>Web tools, webhooks and MCP servers still ask before they send anything, unless you have allowed them.</source><translation>Las herramientas web, los webhooks y los servidores MCP siguen preguntando antes de enviar nada, salvo que los hayas permitido.</translation></message>
<message><source>Webhooks</source><translation>Webhooks</translation></message>
<message><source>Welcome to Desktop Agent</source><translation>Te damos la bienvenida a Desktop Agent</translation></message>
<message><source>What is indexed so far is kept</source><translation>Se conserva lo ya indexado</translation></message>
<message><source>What it does, so that the model knows when to use it</source><translation>Qué hace, para que el modelo sepa cuándo usarlo</translation></message>
<message><source>What it is, for the model</source><translation>Qué es, para el modelo</translation></message>
<message><source>What shall we do in {folder}?</source><translation>¿Qué hacemos en {folder}?</translation></message>
<message><source>What shall we work on?</source><translation>¿En qué trabajamos?</translation></message>
<message><source>What was removed or replaced is in the trash, in case it was your own work: {names}</source><translation>Lo que se quitó o reemplazó está en la papelera, por si era trabajo tuyo: {names}</translation></message>
<message><source>What was removed or replaced is in the trash, in the folder “{folder}”: {names}</source><translation>Lo que se quitó o reemplazó está en la papelera, en la carpeta «{folder}»: {names}</translation></message>
<message><source>What will run</source><translation>Lo que se ejecutará</translation></message>
<message><source>What {name} runs</source><translation>Lo que ejecuta {name}</translation></message>
<message><source>When to use it</source><translation>Cuándo usarla</translation></message>
<message><source>Who it is and how it works. Empty is the usual assistant.</source><translation>Quién es y cómo trabaja. Vacío es el asistente habitual.</translation></message>
<message><source>Whole number</source><translation>Número entero</translation></message>
<message><source>Whose memories</source><translation>De quién son los recuerdos</translation></message>
<message numerus="yes"><source>With it, {n} messages of yours went word for word.</source><translation><numerusform>Con él se envió {n} mensaje tuyo, palabra por palabra.</numerusform><numerusform>Con él se enviaron {n} mensajes tuyos, palabra por palabra.</numerusform></translation></message>
<message><source>Working…</source><translation>Trabajando…</translation></message>
<message><source>Workspace</source><translation>Espacio de trabajo</translation></message>
<message><source>Worth keeping from this chat?</source><translation>¿Quieres conservar esto del chat?</translation></message>
<message><source>Write a new memory, or choose one above to change it</source><translation>Escribe un recuerdo nuevo, o elige uno de arriba para cambiarlo</translation></message>
<message><source>Write a one-page project plan as a Word document</source><translation>Escribe un plan de proyecto de una página en un documento de Word</translation></message>
<message><source>Writing…</source><translation>Escribiendo…</translation></message>
<message><source>Yesterday</source><translation>Ayer</translation></message>
<message><source>You see every step, can stop at any moment, and can undo what it changes.</source><translation>Ves cada paso, puedes detenerlo en cualquier momento y deshacer lo que cambie.</translation></message>
<message><source>Your files stay as they are, but no earlier turn can be undone or redone afterwards.</source><translation>Tus archivos se quedan como están, pero después no se podrá deshacer ni rehacer ningún turno anterior.</translation></message>
<message><source>Your own SearXNG</source><translation>Tu propio SearXNG</translation></message>
<message><source>Your own prices</source><translation>Tus propios precios</translation></message>
<message><source>Your prices</source><translation>Tus precios</translation></message>
<message><source>Yours</source><translation>Tuya</translation></message>
<message><source>Zoom in</source><translation>Ampliar</translation></message>
<message><source>Zoom out</source><translation>Reducir</translation></message>
<message numerus="yes"><source>and {n} more</source><translation><numerusform>y {n} más</numerusform><numerusform>y {n} más</numerusform></translation></message>
<message><source>asks before each change</source><translation>pregunta antes de cada cambio</translation></message>
<message><source>asks only about what undo and the sandbox do not cover</source><translation>solo pregunta por lo que no cubren el deshacer ni el entorno aislado</translation></message>
<message><source>built in</source><translation>incluido</translation></message>
<message><source>call this webhook</source><translation>llamar a este webhook</translation></message>
<message><source>cannot be undone</source><translation>no se puede deshacer</translation></message>
<message><source>change files</source><translation>cambiar archivos</translation></message>
<message><source>change files outside the workspace</source><translation>cambiar archivos fuera del espacio de trabajo</translation></message>
<message><source>changes nothing</source><translation>no cambia nada</translation></message>
<message><source>cost unknown</source><translation>coste desconocido</translation></message>
<message><source>cost unknown, tokens estimated</source><translation>coste desconocido, tokens estimados</translation></message>
<message><source>d MMM</source><translation>d MMM</translation></message>
<message><source>d MMM yyyy</source><translation>d MMM yyyy</translation></message>
<message><source>days</source><translation>días</translation></message>
<message><source>dddd d MMM</source><translation>dddd d MMM</translation></message>
<message><source>done</source><translation>hecho</translation></message>
<message><source>each of these {count} by itself</source><translation>cada uno de estos {count} por separado</translation></message>
<message><source>edited</source><translation>editado</translation></message>
<message><source>exactly this</source><translation>exactamente esto</translation></message>
<message><source>fetch any page of {site}</source><translation>descargar cualquier página de {site}</translation></message>
<message><source>in progress</source><translation>en curso</translation></message>
<message><source>in the background</source><translation>en segundo plano</translation></message>
<message><source>in the sandbox</source><translation>en el entorno aislado</translation></message>
<message><source>in use</source><translation>en uso</translation></message>
<message><source>in {place}</source><translation>en {place}</translation></message>
<message><source>inferred</source><translation>deducido</translation></message>
<message><source>missing</source><translation>no está</translation></message>
<message><source>not saved</source><translation>sin guardar</translation></message>
<message><source>pending</source><translation>pendiente</translation></message>
<message><source>read files outside the workspace</source><translation>leer archivos fuera del espacio de trabajo</translation></message>
<message><source>replaces the built-in of this name</source><translation>sustituye a la herramienta integrada de este nombre</translation></message>
<message><source>run commands and scripts {access}</source><translation>ejecutar comandos y scripts {access}</translation></message>
<message><source>search the web and read pages that you or a search gave</source><translation>buscar en la web y leer páginas indicadas por ti o por una búsqueda</translation></message>
<message><source>seconds</source><translation>segundos</translation></message>
<message><source>use the tools of {server}</source><translation>usar las herramientas de {server}</translation></message>
<message><source>use {tool}</source><translation>usar {tool}</translation></message>
<message><source>with no sandbox</source><translation>sin entorno aislado</translation></message>
<message><source>with the network</source><translation>con acceso a la red</translation></message>
<message><source>writing to .git</source><translation>escribiendo en .git</translation></message>
<message><source>{change}, cannot be undone</source><translation>{change}, no se puede deshacer</translation></message>
<message><source>{change}, partly undone</source><translation>{change}, deshecho en parte</translation></message>
<message><source>{change}, undone</source><translation>{change}, deshecho</translation></message>
<message><source>{count} cache read</source><translation>{count} leídos de caché</translation></message>
<message><source>{count} cache write</source><translation>{count} escritos en caché</translation></message>
<message><source>{count} in</source><translation>{count} de entrada</translation></message>
<message><source>{count} more were left out.</source><translation>Se omitieron {count} más.</translation></message>
<message><source>{count} out</source><translation>{count} de salida</translation></message>
<message><source>{file} was not written: {reason}.</source><translation>No se escribió {file}: {reason}.</translation></message>
<message><source>{first}, {second}</source><translation>{first}, {second}</translation></message>
<message><source>{minutes} min {seconds} s</source><translation>{minutes} min {seconds} s</translation></message>
<message><source>{model} at {address}</source><translation>{model} en {address}</translation></message>
<message><source>{names} and {count} more</source><translation>{names} y {count} más</translation></message>
<message><source>{name} (read-only)</source><translation>{name} (solo lectura)</translation></message>
<message><source>{name} (switched off)</source><translation>{name} (desactivado)</translation></message>
<message><source>{name} (you already have one of this name)</source><translation>{name} (ya tienes uno con este nombre)</translation></message>
<message><source>{name} copy</source><translation>Copia de {name}</translation></message>
<message><source>{name} is a folder. Drop it alone to work in it.</source><translation>{name} es una carpeta. Suéltala sola para trabajar en ella.</translation></message>
<message><source>{name} lists no servers.</source><translation>{name} no contiene servidores.</translation></message>
<message><source>{name}: the persona, with its prompt, model and tools</source><translation>{name}: el perfil, con sus instrucciones, su modelo y sus herramientas</translation></message>
<message><source>{number} ms</source><translation>{number} ms</translation></message>
<message><source>{number} of {total}</source><translation>{number} de {total}</translation></message>
<message><source>{number} s</source><translation>{number} s</translation></message>
<message numerus="yes"><source>{n} bytes</source><translation><numerusform>{n} byte</numerusform><numerusform>{n} bytes</numerusform></translation></message>
<message numerus="yes"><source>{n} cells</source><translation><numerusform>{n} celda</numerusform><numerusform>{n} celdas</numerusform></translation></message>
<message numerus="yes"><source>{n} files not read in full</source><translation><numerusform>{n} archivo no se leyó entero</numerusform><numerusform>{n} archivos no se leyeron enteros</numerusform></translation></message>
<message numerus="yes"><source>{n} memories, newest first. Each chat is told as many as fit.</source><translation><numerusform>{n} recuerdo. Cada chat recibe los que quepan.</numerusform><numerusform>{n} recuerdos, los más nuevos primero. Cada chat recibe los que quepan.</numerusform></translation></message>
<message numerus="yes"><source>{n} messages</source><translation><numerusform>{n} mensaje</numerusform><numerusform>{n} mensajes</numerusform></translation></message>
<message numerus="yes"><source>{n} more files left alone.</source><translation><numerusform>{n} archivo más quedó sin tocar.</numerusform><numerusform>{n} archivos más quedaron sin tocar.</numerusform></translation></message>
<message numerus="yes"><source>{n} passages, best first.</source><translation><numerusform>{n} pasaje.</numerusform><numerusform>{n} pasajes, los mejores primero.</numerusform></translation></message>
<message numerus="yes"><source>{n} results</source><translation><numerusform>{n} resultado</numerusform><numerusform>{n} resultados</numerusform></translation></message>
<message numerus="yes"><source>{n} steps</source><translation><numerusform>{n} paso</numerusform><numerusform>{n} pasos</numerusform></translation></message>
<message numerus="yes"><source>{n} tools</source><translation><numerusform>{n} herramienta</numerusform><numerusform>{n} herramientas</numerusform></translation></message>
<message><source>{price} cache read</source><translation>{price} lectura de caché</translation></message>
<message><source>{price} cache write</source><translation>{price} escritura en caché</translation></message>
<message><source>{price} input</source><translation>{price} entrada</translation></message>
<message><source>{price} output</source><translation>{price} salida</translation></message>
<message><source>{rate} price</source><translation>Precio: {rate}</translation></message>
<message><source>{server}, in its cloud</source><translation>{server}, en su nube</translation></message>
<message><source>{shown} of {total}</source><translation>{shown} de {total}</translation></message>
<message><source>{title} (fork)</source><translation>{title} (bifurcación)</translation></message>
<message><source>{title} (recommended)</source><translation>{title} (recomendado)</translation></message>
<message><source>{title} has grown to {size}. Download it anyway?</source><translation>{title} ha crecido hasta {size}. ¿Descargarlo de todos modos?</translation></message>
<message><source>{title} is running, but has no chat model yet.</source><translation>{title} está en marcha, pero aún no tiene un modelo de chat.</translation></message>
<message><source>{title} needs an API key.</source><translation>{title} necesita una clave de API.</translation></message>
<message><source>{tools}, {count} switched off</source><translation>{tools}; desactivadas: {count}</translation></message>
<message><source>{undone} of {total} undone</source><translation>Deshechos: {undone} de {total}</translation></message>
</context><context><name>phrases</name>
<message><source>${number} (estimated)</source><translation>${number} (estimado)</translation></message>
<message><source>${number} + unknown</source><translation>${number} + desconocido</translation></message>
<message><source>${number} + unknown (estimated)</source><translation>${number} + desconocido (estimado)</translation></message>
<message><source>, the first of {number} pages or frames</source><translation>, la primera de {number} páginas o fotogramas</translation></message>
<message><source>A command changed the instructions in {names}.</source><translation>Un comando cambió las instrucciones de {names}.</translation></message>
<message><source>A command ran without a sandbox.</source><translation>Un comando se ejecutó sin aislamiento.</translation></message>
<message><source>A command went on in the background.</source><translation>Un comando siguió en segundo plano.</translation></message>
<message><source>A message can have {mostattachments} attachments, not {number}.</source><translation>Un mensaje puede llevar {mostattachments} adjuntos, no {number}.</translation></message>
<message><source>A new Git repository could not be checked, and may make Git run programs: {names}.</source><translation>No se pudo comprobar un repositorio Git nuevo, y puede hacer que Git ejecute programas: {names}.</translation></message>
<message><source>A new Git repository had hooks or settings that could run programs, so they were switched off: {names}.</source><translation>Un repositorio Git nuevo tenía hooks o ajustes capaces de ejecutar programas, así que se desactivaron: {names}.</translation></message>
<message><source>Add credit or raise the limit.</source><translation>Añade saldo o sube el límite.</translation></message>
<message><source>Add one in Settings.</source><translation>Añade una en Ajustes.</translation></message>
<message><source>Add to {shown}</source><translation>Añadir a {shown}</translation></message>
<message numerus="yes"><source>Added {n} lines</source><translation><numerusform>Se añadió {n} línea</numerusform><numerusform>Se añadieron {n} líneas</numerusform></translation></message>
<message><source>Adding to {shown}</source><translation>Añadiendo a {shown}</translation></message>
<message><source>After</source><translation>Después</translation></message>
<message><source>All later chats will be told this, and may act on it.</source><translation>Esto se dirá a todos los próximos chats, que pueden actuar en consecuencia.</translation></message>
<message><source>Allowing it only tells the assistant why.</source><translation>Permitirlo solo le dice al asistente por qué.</translation></message>
<message><source>Another copy of Desktop Agent is indexing.</source><translation>Otra instancia de Desktop Agent está indexando.</translation></message>
<message><source>Another window is downloading {name}.</source><translation>Otra ventana está descargando {name}.</translation></message>
<message><source>Another window or command is installing llama.cpp.</source><translation>Otra ventana u otro comando está instalando llama.cpp.</translation></message>
<message><source>Anyone can publish a package, and its code runs when the skill's scripts do.</source><translation>Cualquiera puede publicar un paquete, y su código se ejecuta con los scripts de la habilidad.</translation></message>
<message><source>Before</source><translation>Antes</translation></message>
<message><source>Begin it with name = "…" and system_prompt = "…".</source><translation>Empiézalo con name = "…" y system_prompt = "…".</translation></message>
<message><source>Call {call} is not waiting for approval.</source><translation>La llamada {call} no espera aprobación.</translation></message>
<message><source>Call {name} at {host}</source><translation>Llamar a {name} en {host}</translation></message>
<message><source>Calling {name}</source><translation>Llamando a {name}</translation></message>
<message><source>Cancelled.</source><translation>Cancelado.</translation></message>
<message><source>Cannot be reached</source><translation>Inaccesible</translation></message>
<message><source>Cannot open the session in {folder}: {strerror}.</source><translation>No se puede abrir el chat de {folder}: {strerror}.</translation></message>
<message><source>Cannot open the session in {folder}: {words}.</source><translation>No se puede abrir el chat de {folder}: {words}.</translation></message>
<message numerus="yes"><source>Changed {n} files</source><translation><numerusform>Se modificó {n} archivo</numerusform><numerusform>Se modificaron {n} archivos</numerusform></translation></message>
<message numerus="yes"><source>Changed {n} folders</source><translation><numerusform>Se modificó {n} carpeta</numerusform><numerusform>Se modificaron {n} carpetas</numerusform></translation></message>
<message><source>Check background command {id}</source><translation>Comprobar el comando en segundo plano {id}</translation></message>
<message><source>Check it in Settings, or paste a new one.</source><translation>Revísala en Ajustes, o pega una nueva.</translation></message>
<message><source>Check the address in Settings; many end in /v1.</source><translation>Revisa la dirección en Ajustes; muchas acaban en /v1.</translation></message>
<message><source>Check the address, the clock and any proxy.</source><translation>Revisa la dirección, el reloj y el proxy, si lo hay.</translation></message>
<message><source>Check the key’s permissions.</source><translation>Revisa los permisos de la clave.</translation></message>
<message><source>Check the network and the proxy settings, or put llama-server on the path.</source><translation>Revisa la red y los ajustes del proxy, o pon llama-server en el PATH.</translation></message>
<message><source>Check the settings, or choose another model.</source><translation>Revisa los ajustes, o elige otro modelo.</translation></message>
<message><source>Check your AGENTS.md files, skills and memories, and then delete it.</source><translation>Revisa tus archivos AGENTS.md, habilidades y recuerdos, y luego bórrala.</translation></message>
<message><source>Check your network, and the address in Settings.</source><translation>Revisa tu red, y la dirección en Ajustes.</translation></message>
<message><source>Checking background command {id}</source><translation>Comprobando el comando en segundo plano {id}</translation></message>
<message><source>Checking what undo can cover</source><translation>Comprobando qué se podrá deshacer</translation></message>
<message><source>Checking {name}</source><translation>Comprobando {name}</translation></message>
<message><source>Choose a model with vision to use them.</source><translation>Elige un modelo con visión para usarlas.</translation></message>
<message><source>Choose a smaller model.</source><translation>Elige un modelo más pequeño.</translation></message>
<message><source>Choose another model, or check the address in Settings.</source><translation>Elige otro modelo, o revisa la dirección en Ajustes.</translation></message>
<message><source>Choose another model, or fetch a GGUF file yourself and pick it.</source><translation>Elige otro modelo, o descarga tú un archivo GGUF y elígelo.</translation></message>
<message><source>Choose another model.</source><translation>Elige otro modelo.</translation></message>
<message><source>Choose another name.</source><translation>Elige otro nombre.</translation></message>
<message><source>Choose the model again in Settings, under Local models, to install it.</source><translation>Para instalarlo, vuelve a elegir el modelo en Ajustes, en Modelos locales.</translation></message>
<message><source>Cleared</source><translation>Vaciado</translation></message>
<message><source>Close it, then try again.</source><translation>Ciérralo y vuelve a intentarlo.</translation></message>
<message><source>Close other programs, or choose a smaller model.</source><translation>Cierra otros programas, o elige un modelo más pequeño.</translation></message>
<message><source>Close that program, then try again.</source><translation>Cierra ese programa y vuelve a intentarlo.</translation></message>
<message><source>Commands and scripts</source><translation>Comandos y scripts</translation></message>
<message><source>Commands run in a sandbox ({name}).</source><translation>Los comandos se ejecutan en un entorno aislado ({name}).</translation></message>
<message><source>Connect its drive, or if you renamed or moved it, put it back first.</source><translation>Conecta su unidad o, si la renombraste o moviste, devuélvela primero a su sitio.</translation></message>
<message><source>Connect one in the window, or pass --base-url and --model.</source><translation>Conecta uno en la ventana, o usa --base-url y --model.</translation></message>
<message><source>Could not reach {host}.</source><translation>No se pudo conectar con {host}.</translation></message>
<message numerus="yes"><source>Created {n} files</source><translation><numerusform>Se creó {n} archivo</numerusform><numerusform>Se crearon {n} archivos</numerusform></translation></message>
<message numerus="yes"><source>Created {n} folders</source><translation><numerusform>Se creó {n} carpeta</numerusform><numerusform>Se crearon {n} carpetas</numerusform></translation></message>
<message><source>Custom URL</source><translation>URL personalizada</translation></message>
<message numerus="yes"><source>Cut here: {n} more changed cells not shown.</source><translation><numerusform>Cortado aquí: no se muestra {n} celda cambiada más.</numerusform><numerusform>Cortado aquí: no se muestran {n} celdas cambiadas más.</numerusform></translation></message>
<message numerus="yes"><source>Cut here: {n} more changed lines not shown</source><translation><numerusform>Cortado aquí: no se muestra {n} línea cambiada más</numerusform><numerusform>Cortado aquí: no se muestran {n} líneas cambiadas más</numerusform></translation></message>
<message><source>Declined</source><translation>Rechazado</translation></message>
<message><source>Declined: {reason}</source><translation>Rechazado: {reason}</translation></message>
<message><source>Delete files</source><translation>Eliminar archivos</translation></message>
<message><source>Delete {words}</source><translation>Eliminar {words}</translation></message>
<message numerus="yes"><source>Deleted {n} files</source><translation><numerusform>Se eliminó {n} archivo</numerusform><numerusform>Se eliminaron {n} archivos</numerusform></translation></message>
<message numerus="yes"><source>Deleted {n} folders</source><translation><numerusform>Se eliminó {n} carpeta</numerusform><numerusform>Se eliminaron {n} carpetas</numerusform></translation></message>
<message><source>Deleted {words}</source><translation>Se eliminaron {words}</translation></message>
<message><source>Deleting files</source><translation>Eliminando archivos</translation></message>
<message><source>Deleting {words}</source><translation>Eliminando {words}</translation></message>
<message numerus="yes"><source>Done, with {n} calls</source><translation><numerusform>Hecho, con {n} llamada</numerusform><numerusform>Hecho, con {n} llamadas</numerusform></translation></message>
<message><source>Downloading {name}</source><translation>Descargando {name}</translation></message>
<message><source>Edit {shown}</source><translation>Editar {shown}</translation></message>
<message><source>Editing {shown}</source><translation>Editando {shown}</translation></message>
<message><source>Empty chat</source><translation>Chat vacío</translation></message>
<message><source>Enter it again in Settings, or name an environment variable that holds it.</source><translation>Vuelve a escribirla en Ajustes, o indica una variable de entorno que la contenga.</translation></message>
<message><source>Enter it again in Settings.</source><translation>Vuelve a escribirla en Ajustes.</translation></message>
<message><source>Enter the final address in Settings.</source><translation>Escribe la dirección final en Ajustes.</translation></message>
<message><source>Everyday jobs on a small laptop</source><translation>Tareas cotidianas en un portátil modesto</translation></message>
<message><source>Exit code {exitcode}</source><translation>Código de salida {exitcode}</translation></message>
<message><source>Fetch {url}</source><translation>Descargar {url}</translation></message>
<message><source>Fetched an image</source><translation>Se descargó una imagen</translation></message>
<message><source>Fetching {site}</source><translation>Descargando {site}</translation></message>
<message><source>Files</source><translation>Archivos</translation></message>
<message><source>Files are being put back.</source><translation>Se están restaurando archivos.</translation></message>
<message><source>Find “{shown}” in the knowledge base</source><translation>Buscar «{shown}» en la base de conocimiento</translation></message>
<message><source>Finding llama.cpp for this computer</source><translation>Buscando llama.cpp para este equipo</translation></message>
<message><source>Finding “{shown}” in the knowledge base</source><translation>Buscando «{shown}» en la base de conocimiento</translation></message>
<message><source>Finish in your browser.</source><translation>Termina en tu navegador.</translation></message>
<message><source>Finished</source><translation>Terminado</translation></message>
<message><source>Fork from an earlier message, or wait for it.</source><translation>Bifurca desde un mensaje anterior, o espera a que termine.</translation></message>
<message><source>Formatting and pictures are not compared.</source><translation>No se comparan el formato ni las imágenes.</translation></message>
<message><source>Formatting, charts and comments are not compared.</source><translation>No se comparan el formato, los gráficos ni los comentarios.</translation></message>
<message><source>Found 0 passages</source><translation>No se encontró ningún pasaje</translation></message>
<message><source>Found 0 passages: no folder has been added</source><translation>Ningún pasaje: no se ha añadido ninguna carpeta</translation></message>
<message><source>Found no text</source><translation>No se encontró texto</translation></message>
<message><source>Found nothing</source><translation>No se encontró nada</translation></message>
<message><source>Found {number} of {number2} tools</source><translation>Herramientas encontradas: {number} de {number2}</translation></message>
<message numerus="yes"><source>Found {n} matches</source><translation><numerusform>Se encontró {n} coincidencia</numerusform><numerusform>Se encontraron {n} coincidencias</numerusform></translation></message>
<message numerus="yes"><source>Found {n} matches, and there are more</source><translation><numerusform>Se encontró {n} coincidencia, y hay más</numerusform><numerusform>Se encontraron {n} coincidencias, y hay más</numerusform></translation></message>
<message numerus="yes"><source>Found {n} passages</source><translation><numerusform>Se encontró {n} pasaje</numerusform><numerusform>Se encontraron {n} pasajes</numerusform></translation></message>
<message><source>Free some space, then try again.</source><translation>Libera espacio y vuelve a intentarlo.</translation></message>
<message><source>From</source><translation>Origen</translation></message>
<message><source>From here on the conversation is compacted to fit.</source><translation>A partir de aquí, la conversación se compacta para que quepa.</translation></message>
<message><source>General</source><translation>General</translation></message>
<message><source>Give the model a larger context window on its server.</source><translation>Dale al modelo una ventana de contexto mayor en su servidor.</translation></message>
<message><source>Give the persona a name.</source><translation>Ponle un nombre al perfil.</translation></message>
<message><source>Gone from the file: {words}.</source><translation>Ya no está en el archivo: {words}.</translation></message>
<message><source>If it changed anything in other folders, that is not undone.</source><translation>Si cambió algo en otras carpetas, eso no se deshace.</translation></message>
<message><source>If it changed anything later, that is not undone.</source><translation>Si cambió algo después, eso no se deshace.</translation></message>
<message><source>If it was deleted, it may be in the trash.</source><translation>Si se eliminó, puede estar en la papelera.</translation></message>
<message><source>In LM Studio, load the model again with a larger context length.</source><translation>En LM Studio, vuelve a cargar el modelo con una longitud de contexto mayor.</translation></message>
<message numerus="yes"><source>In sheet {name}, {n} rows moved up or down.</source><translation><numerusform>En la hoja {name}, {n} fila subió o bajó.</numerusform><numerusform>En la hoja {name}, {n} filas subieron o bajaron.</numerusform></translation></message>
<message><source>In the sandbox: it can change only the workspace and what it asked for, except .git, and can use the network.</source><translation>En el entorno aislado: solo puede cambiar el espacio de trabajo y lo que pidió, salvo .git, y puede usar la red.</translation></message>
<message><source>In the sandbox: it can change only the workspace and what it asked for, except .git, and cannot use the network.</source><translation>En el entorno aislado: solo puede cambiar el espacio de trabajo y lo que pidió, salvo .git, y no puede usar la red.</translation></message>
<message><source>In the sandbox: it can change only the workspace and what it asked for, including .git, and can use the network.</source><translation>En el entorno aislado: solo puede cambiar el espacio de trabajo y lo que pidió, incluido .git, y puede usar la red.</translation></message>
<message><source>In the sandbox: it can change only the workspace and what it asked for, including .git, and cannot use the network.</source><translation>En el entorno aislado: solo puede cambiar el espacio de trabajo y lo que pidió, incluido .git, y no puede usar la red.</translation></message>
<message><source>In the sandbox: it can change only the workspace, except .git, and can use the network.</source><translation>En el entorno aislado: solo puede cambiar el espacio de trabajo, salvo .git, y puede usar la red.</translation></message>
<message><source>In the sandbox: it can change only the workspace, except .git, and cannot use the network.</source><translation>En el entorno aislado: solo puede cambiar el espacio de trabajo, salvo .git, y no puede usar la red.</translation></message>
<message><source>In the sandbox: it can change only the workspace, including .git, and can use the network.</source><translation>En el entorno aislado: solo puede cambiar el espacio de trabajo, incluido .git, y puede usar la red.</translation></message>
<message><source>In the sandbox: it can change only the workspace, including .git, and cannot use the network.</source><translation>En el entorno aislado: solo puede cambiar el espacio de trabajo, incluido .git, y no puede usar la red.</translation></message>
<message><source>Indexing failed ({name}).</source><translation>Falló la indexación ({name}).</translation></message>
<message><source>Indexing was stopped before it had finished.</source><translation>La indexación se detuvo antes de terminar.</translation></message>
<message><source>Indexing: {number} of {number2} files read.</source><translation>Indexando: {number} de {number2} archivos leídos.</translation></message>
<message><source>Install it, or give its full path.</source><translation>Instálalo, o indica su ruta completa.</translation></message>
<message><source>Install the bubblewrap package and restart the app to get one.</source><translation>Instala el paquete bubblewrap y reinicia la aplicación para tener uno.</translation></message>
<message><source>Install {names} for the skill {name}</source><translation>Instalar {names} para la habilidad {name}</translation></message>
<message numerus="yes"><source>Installed {n} packages</source><translation><numerusform>Se instaló {n} paquete</numerusform><numerusform>Se instalaron {n} paquetes</numerusform></translation></message>
<message><source>Installing llama.cpp</source><translation>Instalando llama.cpp</translation></message>
<message><source>Installing packages for {name}</source><translation>Instalando paquetes para {name}</translation></message>
<message><source>It can change Git's own records, which can make Git run programs.</source><translation>Puede cambiar los registros internos de Git, lo que puede hacer que Git ejecute programas.</translation></message>
<message><source>It can have: {join}.</source><translation>Puede tener: {join}.</translation></message>
<message><source>It can read and change {shown}, which can make programs start by themselves.</source><translation>Puede leer y cambiar {shown}, que puede hacer que se inicien programas solos.</translation></message>
<message><source>It can read and change {shown}, which may hold passwords or keys.</source><translation>Puede leer y cambiar {shown}, que puede contener contraseñas o claves.</translation></message>
<message><source>It can read and change {shown}.</source><translation>Puede leer y cambiar {shown}.</translation></message>
<message><source>It can use the network, and what it sends cannot be taken back.</source><translation>Puede usar la red, y lo que envíe no se puede recuperar.</translation></message>
<message><source>It cannot be opened: {strerror}.</source><translation>No se puede abrir: {strerror}.</translation></message>
<message><source>It depends on {shown}, which was left as it is.</source><translation>Depende de {shown}, que se dejó como está.</translation></message>
<message><source>It gave no reason.</source><translation>No dio ningún motivo.</translation></message>
<message><source>It has no text.</source><translation>No tiene texto.</translation></message>
<message><source>It is no longer at {here}.</source><translation>Ya no está en {here}.</translation></message>
<message><source>It is not made for {machine} processors.</source><translation>No está hecho para procesadores {machine}.</translation></message>
<message><source>It is open in another program.</source><translation>Está abierto en otro programa.</translation></message>
<message><source>It keeps running in the background, and what it changes later cannot be undone.</source><translation>Sigue ejecutándose en segundo plano, y lo que cambie después no se puede deshacer.</translation></message>
<message><source>It may be a scan.</source><translation>Puede ser un escaneo.</translation></message>
<message><source>It needs instructions that this processor lacks.</source><translation>Necesita instrucciones que este procesador no tiene.</translation></message>
<message><source>It ran out of memory.</source><translation>Se quedó sin memoria.</translation></message>
<message><source>It said: {telling}</source><translation>Dijo: {telling}</translation></message>
<message><source>It uses the network to download {names}, with whatever else is needed.</source><translation>Usa la red para descargar {names}, con todo lo demás que haga falta.</translation></message>
<message><source>It was answered, or the turn has moved on.</source><translation>Ya se respondió, o el turno ha seguido adelante.</translation></message>
<message><source>It was changed afterwards.</source><translation>Se modificó después.</translation></message>
<message><source>It was deleted afterwards.</source><translation>Se eliminó después.</translation></message>
<message><source>It was killed, which the system does when memory runs out.</source><translation>Fue terminado a la fuerza, como hace el sistema cuando se agota la memoria.</translation></message>
<message><source>Its copy in the undo history is damaged.</source><translation>Su copia en el historial de deshacer está dañada.</translation></message>
<message><source>Its earlier content was not kept.</source><translation>No se guardó su contenido anterior.</translation></message>
<message><source>Its exit code was {exitcode}.</source><translation>Su código de salida fue {exitcode}.</translation></message>
<message><source>Its folder {folder} does not exist.</source><translation>Su carpeta {folder} no existe.</translation></message>
<message><source>Its server may have no search tool.</source><translation>Puede que su servidor no tenga herramienta de búsqueda.</translation></message>
<message><source>Keeping a copy for undo: {number} of {number2} files</source><translation>Guardando una copia para deshacer: {number} de {number2} archivos</translation></message>
<message><source>Knowledge</source><translation>Conocimiento</translation></message>
<message><source>Knowledge base</source><translation>Base de conocimiento</translation></message>
<message><source>Known already</source><translation>Ya se sabía</translation></message>
<message><source>Later chats in this folder will be told this, and may act on it.</source><translation>Esto se dirá a los próximos chats de esta carpeta, que pueden actuar en consecuencia.</translation></message>
<message><source>Later chats will follow what is written in {names}.</source><translation>Los próximos chats seguirán lo escrito en {names}.</translation></message>
<message><source>Left {name} alone.</source><translation>{name} quedó sin tocar.</translation></message>
<message><source>Let it use them by prompt, or choose another model.</source><translation>Deja que las use mediante instrucciones, o elige otro modelo.</translation></message>
<message><source>List the skills</source><translation>Listar las habilidades</translation></message>
<message><source>List the workspace</source><translation>Listar el espacio de trabajo</translation></message>
<message><source>List {shown}</source><translation>Listar {shown}</translation></message>
<message><source>Listed 0 items</source><translation>Ningún elemento</translation></message>
<message numerus="yes"><source>Listed {n} items</source><translation><numerusform>Se listó {n} elemento</numerusform><numerusform>Se listaron {n} elementos</numerusform></translation></message>
<message><source>Listing skills</source><translation>Listando las habilidades</translation></message>
<message><source>Listing the workspace</source><translation>Listando el espacio de trabajo</translation></message>
<message><source>Listing {shown}</source><translation>Listando {shown}</translation></message>
<message><source>Little or no text on {pagelist}: scanned or damaged.</source><translation>Poco o ningún texto ({pagelist}): escaneado o dañado.</translation></message>
<message><source>Load it with a larger one, or choose another model.</source><translation>Cárgalo con una mayor, o elige otro modelo.</translation></message>
<message><source>Loaded</source><translation>Cargada</translation></message>
<message><source>Loading the skill {name}</source><translation>Cargando la habilidad {name}</translation></message>
<message><source>Loading {name} ({size})…</source><translation>Cargando {name} ({size})…</translation></message>
<message><source>Loading {name} ({size})… {waited} s</source><translation>Cargando {name} ({size})… {waited} s</translation></message>
<message><source>Local models</source><translation>Modelos locales</translation></message>
<message><source>Look for an unlock prompt, then try again.</source><translation>Busca un aviso de desbloqueo y vuelve a intentarlo.</translation></message>
<message><source>Look for tools</source><translation>Buscar herramientas</translation></message>
<message><source>Looked at the image</source><translation>Se miró la imagen</translation></message>
<message><source>Looking for new and changed files.</source><translation>Buscando archivos nuevos y modificados.</translation></message>
<message><source>Looking for tools</source><translation>Buscando herramientas</translation></message>
<message><source>Looking for what changed…</source><translation>Buscando qué cambió…</translation></message>
<message><source>Looking through the folder: {number} files</source><translation>Revisando la carpeta: {number} archivos</translation></message>
<message><source>MCP servers</source><translation>Servidores MCP</translation></message>
<message numerus="yes"><source>Made {n} replacements</source><translation><numerusform>Se hizo {n} reemplazo</numerusform><numerusform>Se hicieron {n} reemplazos</numerusform></translation></message>
<message><source>Make room, then try again.</source><translation>Libera espacio y vuelve a intentarlo.</translation></message>
<message><source>May or may not have run</source><translation>No se sabe si se ejecutó</translation></message>
<message><source>Memory</source><translation>Memoria</translation></message>
<message><source>Models</source><translation>Modelos</translation></message>
<message><source>Move files</source><translation>Mover archivos</translation></message>
<message><source>Move {words}</source><translation>Mover {words}</translation></message>
<message numerus="yes"><source>Moved {n} files</source><translation><numerusform>Se movió {n} archivo</numerusform><numerusform>Se movieron {n} archivos</numerusform></translation></message>
<message numerus="yes"><source>Moved {n} folders</source><translation><numerusform>Se movió {n} carpeta</numerusform><numerusform>Se movieron {n} carpetas</numerusform></translation></message>
<message><source>Moved {words}</source><translation>Se movieron {words}</translation></message>
<message><source>Moving files</source><translation>Moviendo archivos</translation></message>
<message><source>Moving {words}</source><translation>Moviendo {words}</translation></message>
<message><source>Name a .toml file, or one of: {known}.</source><translation>Indica un archivo .toml, o uno de estos: {known}.</translation></message>
<message><source>Name the model at {baseurl} with --model.</source><translation>Indica el modelo de {baseurl} con --model.</translation></message>
<message><source>Neither you nor a search gave this address.</source><translation>Esta dirección no viene de ti ni de una búsqueda.</translation></message>
<message><source>New since the command began, and able to start programs without being asked: {names}.</source><translation>Nuevo desde que empezó el comando, y capaz de iniciar programas sin preguntar: {names}.</translation></message>
<message><source>No folder is open, so undo cannot tell what this changes.</source><translation>No hay ninguna carpeta abierta, así que no se sabrá qué cambia esto para deshacerlo.</translation></message>
<message><source>No keyring was found on this computer.</source><translation>No se encontró ningún llavero en este equipo.</translation></message>
<message><source>No matches</source><translation>Sin coincidencias</translation></message>
<message><source>No model is set up.</source><translation>No hay ningún modelo configurado.</translation></message>
<message><source>No newline at end of file</source><translation>Sin salto de línea al final del archivo</translation></message>
<message><source>No results</source><translation>Sin resultados</translation></message>
<message><source>No sandbox: it can reach all your files and the network.</source><translation>Sin entorno aislado: puede acceder a todos tus archivos y a la red.</translation></message>
<message><source>No sound copy of this database was kept, so it stays as it is, with its journal files.</source><translation>No se guardó ninguna copia íntegra de esta base de datos, así que se queda como está, con sus archivos de diario.</translation></message>
<message><source>No text changed.</source><translation>No cambió ningún texto.</translation></message>
<message><source>No value or formula changed.</source><translation>No cambió ningún valor ni fórmula.</translation></message>
<message><source>Not allowed in read-only mode</source><translation>No se permite en el modo de solo lectura</translation></message>
<message><source>Not compared: one version cannot be read, because {words}.</source><translation>Sin comparar: no se puede leer una versión ({words}).</translation></message>
<message><source>Not compared: the two versions together are over {size}.</source><translation>Sin comparar: las dos versiones juntas superan {size}.</translation></message>
<message><source>Not run</source><translation>No se ejecutó</translation></message>
<message><source>Not shown, because it is not text or may hold secrets</source><translation>No se muestra, porque no es texto o puede contener secretos</translation></message>
<message><source>Nothing answered at {host}.</source><translation>Nada respondió en {host}.</translation></message>
<message><source>Nothing has been sent yet.</source><translation>Aún no se ha enviado nada.</translation></message>
<message><source>Nothing to change</source><translation>Nada que cambiar</translation></message>
<message><source>Ollama sends your messages, and what the agent reads, to its cloud for this model.</source><translation>Con este modelo, Ollama envía a su nube tus mensajes y lo que lee el agente.</translation></message>
<message><source>Only the first {number} characters are indexed.</source><translation>Solo se indexan los primeros {number} caracteres.</translation></message>
<message><source>Open the folder that holds them instead.</source><translation>Abre mejor la carpeta que los contiene.</translation></message>
<message><source>Package</source><translation>Paquete</translation></message>
<message><source>Pass --base-url too.</source><translation>Usa también --base-url.</translation></message>
<message><source>Pasted image</source><translation>Imagen pegada</translation></message>
<message><source>Pasted text</source><translation>Texto pegado</translation></message>
<message numerus="yes"><source>Paused at the limit of {n} steps.</source><translation><numerusform>En pausa al llegar al límite de {n} paso.</numerusform><numerusform>En pausa al llegar al límite de {n} pasos.</numerusform></translation></message>
<message><source>Paused, because the model was going in circles: {what}.</source><translation>En pausa, porque el modelo daba vueltas en círculo: {what}.</translation></message>
<message><source>Permissions</source><translation>Permisos</translation></message>
<message><source>Personas</source><translation>Perfiles</translation></message>
<message><source>Planning</source><translation>Planificación</translation></message>
<message><source>Press Read above the message box, or run “desktop-agent instructions” in this folder.</source><translation>Pulsa Leer encima del cuadro de mensaje, o ejecuta «desktop-agent instructions» en esta carpeta.</translation></message>
<message><source>Put a llama-server built for it on the path.</source><translation>Pon en el PATH un llama-server compilado para él.</translation></message>
<message><source>Quick, for simple jobs</source><translation>Rápido, para tareas sencillas</translation></message>
<message><source>Raise the context length in Ollama’s settings, or set OLLAMA_CONTEXT_LENGTH to 64000, and restart it.</source><translation>Aumenta la longitud de contexto en los ajustes de Ollama, o pon OLLAMA_CONTEXT_LENGTH a 64000, y reinícialo.</translation></message>
<message><source>Read</source><translation>Leído</translation></message>
<message><source>Read more of {url}</source><translation>Leer más de {url}</translation></message>
<message><source>Read the text</source><translation>Se leyó el texto</translation></message>
<message><source>Read {file} of the skill {name}</source><translation>Leer {file} de la habilidad {name}</translation></message>
<message><source>Read {number} of {number2} pages</source><translation>Páginas leídas: {number} de {number2}</translation></message>
<message><source>Read {number} of {number2} pages, no text on {words}</source><translation>Páginas leídas: {number} de {number2}; sin texto: {words}</translation></message>
<message><source>Read {number} of {number2} sheets</source><translation>Hojas leídas: {number} de {number2}</translation></message>
<message><source>Read {number} of {number2} slides</source><translation>Diapositivas leídas: {number} de {number2}</translation></message>
<message numerus="yes"><source>Read {number} of {n} characters</source><translation><numerusform>Caracteres leídos: {number} de {n}</numerusform><numerusform>Caracteres leídos: {number} de {n}</numerusform></translation></message>
<message numerus="yes"><source>Read {n} characters</source><translation><numerusform>Se leyó {n} carácter</numerusform><numerusform>Se leyeron {n} caracteres</numerusform></translation></message>
<message numerus="yes"><source>Read {n} lines</source><translation><numerusform>Se leyó {n} línea</numerusform><numerusform>Se leyeron {n} líneas</numerusform></translation></message>
<message numerus="yes"><source>Read {n} lines, probably {name}</source><translation><numerusform>Se leyó {n} línea, probablemente en {name}</numerusform><numerusform>Se leyeron {n} líneas, probablemente en {name}</numerusform></translation></message>
<message numerus="yes"><source>Read {n} pages</source><translation><numerusform>Se leyó {n} página</numerusform><numerusform>Se leyeron {n} páginas</numerusform></translation></message>
<message numerus="yes"><source>Read {n} pages, no text on {words}</source><translation><numerusform>Se leyó {n} página; sin texto: {words}</numerusform><numerusform>Se leyeron {n} páginas; sin texto: {words}</numerusform></translation></message>
<message numerus="yes"><source>Read {n} sheets</source><translation><numerusform>Se leyó {n} hoja</numerusform><numerusform>Se leyeron {n} hojas</numerusform></translation></message>
<message numerus="yes"><source>Read {n} slides</source><translation><numerusform>Se leyó {n} diapositiva</numerusform><numerusform>Se leyeron {n} diapositivas</numerusform></translation></message>
<message><source>Read {shown}</source><translation>Leer {shown}</translation></message>
<message><source>Reading the conversation… {share}%</source><translation>Leyendo la conversación… {share} %</translation></message>
<message><source>Reading {file} of the skill {name}</source><translation>Leyendo {file} de la habilidad {name}</translation></message>
<message><source>Reading {shown}</source><translation>Leyendo {shown}</translation></message>
<message><source>Reading {site}</source><translation>Leyendo {site}</translation></message>
<message><source>Recall an earlier passage</source><translation>Recordar un pasaje anterior</translation></message>
<message><source>Recall “{query}”</source><translation>Recordar «{query}»</translation></message>
<message><source>Recalling an earlier passage</source><translation>Recordando un pasaje anterior</translation></message>
<message><source>Recalling “{query}”</source><translation>Recordando «{query}»</translation></message>
<message><source>Redoing: {number} of {number2}</source><translation>Rehaciendo: {number} de {number2}</translation></message>
<message numerus="yes"><source>Reread {n} characters</source><translation><numerusform>Se releyó {n} carácter</numerusform><numerusform>Se releyeron {n} caracteres</numerusform></translation></message>
<message><source>Run a Python script</source><translation>Ejecutar un script de Python</translation></message>
<message><source>Run {name}</source><translation>Ejecutar {name}</translation></message>
<message><source>Running a Python script</source><translation>Ejecutando un script de Python</translation></message>
<message><source>Running in the background</source><translation>Ejecutándose en segundo plano</translation></message>
<message><source>Running {name}</source><translation>Ejecutando {name}</translation></message>
<message><source>Running {value}</source><translation>Ejecutando {value}</translation></message>
<message><source>Save a memory</source><translation>Guardar un recuerdo</translation></message>
<message><source>Save it again to retry.</source><translation>Guárdala otra vez para reintentarlo.</translation></message>
<message><source>Save it as a file in the workspace, and ask about that.</source><translation>Guárdalo como archivo en el espacio de trabajo y pregunta por él.</translation></message>
<message><source>Saved for all chats</source><translation>Guardado para todos los chats</translation></message>
<message><source>Saved for this folder</source><translation>Guardado para esta carpeta</translation></message>
<message><source>Saving a memory</source><translation>Guardando un recuerdo</translation></message>
<message><source>Search Brave for “{query}”</source><translation>Buscar «{query}» en Brave</translation></message>
<message><source>Search SearXNG at {siteof} for “{query}”</source><translation>Buscar «{query}» en el SearXNG de {siteof}</translation></message>
<message><source>Search the web for “{query}”</source><translation>Buscar «{query}» en la web</translation></message>
<message><source>Search the workspace for “{wanted}”</source><translation>Buscar «{wanted}» en el espacio de trabajo</translation></message>
<message><source>Search with the model’s provider for “{query}”</source><translation>Buscar «{query}» con el proveedor del modelo</translation></message>
<message><source>Search {shown} for “{wanted}”</source><translation>Buscar «{wanted}» en {shown}</translation></message>
<message><source>Searching the web for “{query}”</source><translation>Buscando «{query}» en la web</translation></message>
<message><source>Searching the workspace for “{wanted}”</source><translation>Buscando «{wanted}» en el espacio de trabajo</translation></message>
<message><source>Searching {shown} for “{wanted}”</source><translation>Buscando «{wanted}» en {shown}</translation></message>
<message><source>Session {name} is open in another window or command.</source><translation>El chat {name} está abierto en otra ventana u otro comando.</translation></message>
<message><source>Session {name} was saved by a newer Desktop Agent.</source><translation>El chat {name} se guardó con un Desktop Agent más reciente.</translation></message>
<message><source>Set it and start Desktop Agent again.</source><translation>Defínela y vuelve a abrir Desktop Agent.</translation></message>
<message><source>Set its price in Settings.</source><translation>Indica su precio en Ajustes.</translation></message>
<message><source>Sheet {name} is no longer hidden.</source><translation>La hoja {name} ya no está oculta.</translation></message>
<message><source>Sheet {name} is now hidden.</source><translation>La hoja {name} ahora está oculta.</translation></message>
<message><source>Sheet {name} was added.</source><translation>Se añadió la hoja {name}.</translation></message>
<message><source>Sheet {name} was removed.</source><translation>Se quitó la hoja {name}.</translation></message>
<message><source>Sheet {was} was renamed to {name}.</source><translation>La hoja {was} pasó a llamarse {name}.</translation></message>
<message><source>Size</source><translation>Tamaño</translation></message>
<message><source>Skills</source><translation>Habilidades</translation></message>
<message><source>Something else is at {there} now, so it stays at {here}.</source><translation>Ahora hay otra cosa en {there}, así que se queda en {here}.</translation></message>
<message><source>Something else is in its place now.</source><translation>Ahora hay otra cosa en su lugar.</translation></message>
<message><source>Something that is not an ordinary file is there now.</source><translation>Ahora hay ahí algo que no es un archivo normal.</translation></message>
<message><source>Something went wrong in the app ({name}: {str}).</source><translation>Algo falló en la aplicación ({name}: {str}).</translation></message>
<message><source>Spending</source><translation>Gasto</translation></message>
<message><source>Start a new one, or choose a larger model.</source><translation>Empieza otra, o elige un modelo mayor.</translation></message>
<message><source>Start a new one.</source><translation>Empieza otra.</translation></message>
<message><source>Start llama-server with a larger --ctx-size.</source><translation>Inicia llama-server con un --ctx-size mayor.</translation></message>
<message><source>Start the model server, or check its address in Settings.</source><translation>Inicia el servidor del modelo, o revisa su dirección en Ajustes.</translation></message>
<message><source>Steadier over many steps</source><translation>Más fiable en tareas de muchos pasos</translation></message>
<message><source>Stop background command {id}</source><translation>Detener el comando en segundo plano {id}</translation></message>
<message><source>Stop it first.</source><translation>Detenlo primero.</translation></message>
<message><source>Stop it, or wait for its end.</source><translation>Detenlo, o espera a que acabe.</translation></message>
<message><source>Stopped</source><translation>Detenido</translation></message>
<message><source>Stopped part of the way with {name}.</source><translation>{name} quedó a medias.</translation></message>
<message><source>Stopped while running</source><translation>Detenido mientras se ejecutaba</translation></message>
<message><source>Stopped.</source><translation>Detenido.</translation></message>
<message><source>Stopping background command {id}</source><translation>Deteniendo el comando en segundo plano {id}</translation></message>
<message><source>Sub-agent: {value}</source><translation>Subagente: {value}</translation></message>
<message><source>Sub-agents</source><translation>Subagentes</translation></message>
<message><source>That is too long for this model: it would take over a third of its window.</source><translation>Es demasiado largo para este modelo: ocuparía más de un tercio de su ventana.</translation></message>
<message><source>That persona comes with Desktop Agent, and cannot be deleted.</source><translation>Ese perfil viene con Desktop Agent y no se puede eliminar.</translation></message>
<message><source>That server may pass it on to another.</source><translation>Ese servidor puede reenviarlo a otro.</translation></message>
<message><source>That step is not finished.</source><translation>Ese paso no ha terminado.</translation></message>
<message><source>The agent is still working.</source><translation>El agente sigue trabajando.</translation></message>
<message><source>The app cannot see what this tool changes.</source><translation>La aplicación no puede ver qué cambia esta herramienta.</translation></message>
<message><source>The app cannot see what this tool runs.</source><translation>La aplicación no puede ver qué ejecuta esta herramienta.</translation></message>
<message><source>The app cannot see what this tool sends.</source><translation>La aplicación no puede ver qué envía esta herramienta.</translation></message>
<message><source>The app closed before this was finished.</source><translation>La aplicación se cerró antes de que esto terminara.</translation></message>
<message><source>The app has one only on Linux and macOS.</source><translation>La aplicación solo lo tiene en Linux y macOS.</translation></message>
<message><source>The app runs this model itself, so the chat stays on this computer.</source><translation>La aplicación ejecuta este modelo por sí misma, así que el chat se queda en este equipo.</translation></message>
<message><source>The cause: {causeof}</source><translation>La causa: {causeof}</translation></message>
<message><source>The cause: {problems}</source><translation>La causa: {problems}</translation></message>
<message><source>The certificate of {host} is not trusted.</source><translation>El certificado de {host} no es de confianza.</translation></message>
<message><source>The chat goes to {address} on this computer.</source><translation>El chat va a {address}, en este equipo.</translation></message>
<message><source>The chat was not brought back: {strerror}.</source><translation>No se recuperó el chat: {strerror}.</translation></message>
<message><source>The chat was not brought back: {words}.</source><translation>No se recuperó el chat: {words}.</translation></message>
<message><source>The chat was not deleted: {strerror}.</source><translation>No se eliminó el chat: {strerror}.</translation></message>
<message><source>The chat was not deleted: {words}.</source><translation>No se eliminó el chat: {words}.</translation></message>
<message><source>The chat was not erased.</source><translation>No se borró el chat definitivamente.</translation></message>
<message><source>The chat was not erased: {strerror}.</source><translation>No se borró el chat definitivamente: {strerror}.</translation></message>
<message><source>The chat was not erased: {words}.</source><translation>No se borró el chat definitivamente: {words}.</translation></message>
<message><source>The connection to {baseurl} was removed.</source><translation>Se quitó la conexión con {baseurl}.</translation></message>
<message><source>The connection to {host} failed ({name}).</source><translation>Falló la conexión con {host} ({name}).</translation></message>
<message><source>The conversation is being summed up.</source><translation>Se está resumiendo la conversación.</translation></message>
<message><source>The conversation is being taken back.</source><translation>Se está retrocediendo la conversación.</translation></message>
<message><source>The cost of {name} is unknown, so the caps on cost cannot count it.</source><translation>El coste de {name} es desconocido, así que los límites de coste no pueden contarlo.</translation></message>
<message><source>The disk is full.</source><translation>El disco está lleno.</translation></message>
<message><source>The disk that holds the undo history ({store}) is full.</source><translation>El disco que guarda el historial de deshacer ({store}) está lleno.</translation></message>
<message><source>The download of {name} ended early.</source><translation>La descarga de {name} terminó antes de tiempo.</translation></message>
<message><source>The error log has more.</source><translation>Hay más datos en el registro de errores.</translation></message>
<message><source>The files that this turn changed cannot be listed.</source><translation>No se pueden listar los archivos que cambió este turno.</translation></message>
<message><source>The folder {shown} is missing.</source><translation>Falta la carpeta {shown}.</translation></message>
<message><source>The key for {title} could not be read.</source><translation>No se pudo leer la clave de {title}.</translation></message>
<message><source>The key for {title} is missing from the keyring.</source><translation>La clave de {title} no está en el llavero.</translation></message>
<message><source>The key for {title} should be in the environment variable {keyvariable}, which is empty.</source><translation>La clave de {title} debería estar en la variable de entorno {keyvariable}, que está vacía.</translation></message>
<message><source>The key for {title} should be in the environment variable {keyvariable}, which is not set.</source><translation>La clave de {title} debería estar en la variable de entorno {keyvariable}, que no está definida.</translation></message>
<message><source>The key is empty, so nothing was saved.</source><translation>La clave está vacía, así que no se guardó nada.</translation></message>
<message><source>The key is held in memory for this run only.</source><translation>La clave se mantiene en memoria solo durante esta ejecución.</translation></message>
<message><source>The key may still be in it, as “desktop-agent/{connectionid}”.</source><translation>Puede que la clave siga en él, como «desktop-agent/{connectionid}».</translation></message>
<message><source>The keyring is turned off by PYTHON_KEYRING_BACKEND or keyringrc.cfg.</source><translation>El llavero está desactivado por PYTHON_KEYRING_BACKEND o keyringrc.cfg.</translation></message>
<message><source>The keyring named in PYTHON_KEYRING_BACKEND or keyringrc.cfg could not be loaded.</source><translation>No se pudo cargar el llavero indicado en PYTHON_KEYRING_BACKEND o keyringrc.cfg.</translation></message>
<message><source>The keyring {name} is not used, because it may not protect keys.</source><translation>No se usa el llavero {name}, porque podría no proteger las claves.</translation></message>
<message><source>The list of unconfirmed instructions could not be saved: {strerror}.</source><translation>No se pudo guardar la lista de instrucciones sin confirmar: {strerror}.</translation></message>
<message><source>The list of unconfirmed instructions could not be saved: {words}.</source><translation>No se pudo guardar la lista de instrucciones sin confirmar: {words}.</translation></message>
<message><source>The list of unconfirmed instructions, {path}, cannot be read.</source><translation>No se puede leer la lista de instrucciones sin confirmar, {path}.</translation></message>
<message><source>The message has {number} characters, and the limit is {number2}.</source><translation>El mensaje tiene {number} caracteres, y el límite es {number2}.</translation></message>
<message><source>The message is empty.</source><translation>El mensaje está vacío.</translation></message>
<message><source>The model answered without searching.</source><translation>El modelo respondió sin buscar.</translation></message>
<message><source>The model could not sum up the conversation, and nothing was lost.</source><translation>El modelo no pudo resumir la conversación, y no se perdió nada.</translation></message>
<message><source>The model ended its turn without an answer.</source><translation>El modelo terminó su turno sin responder.</translation></message>
<message><source>The model refused to answer.</source><translation>El modelo se negó a responder.</translation></message>
<message><source>The model's window of {number} tokens is too small: the tools and instructions alone take about {number2}.</source><translation>La ventana del modelo, de {number} tokens, es demasiado pequeña: solo las herramientas y las instrucciones ocupan unos {number2}.</translation></message>
<message><source>The most capable, and quick for its size</source><translation>El más capaz, y rápido para su tamaño</translation></message>
<message><source>The pasted text could not be saved: {strerror}.</source><translation>No se pudo guardar el texto pegado: {strerror}.</translation></message>
<message><source>The persona and the tools can change only between turns.</source><translation>El perfil y las herramientas solo pueden cambiar entre turnos.</translation></message>
<message><source>The persona's skill {skill} is not active.</source><translation>La habilidad {skill} del perfil no está activa.</translation></message>
<message><source>The picture cannot be attached, because {words}.</source><translation>No se puede adjuntar la imagen: {words}.</translation></message>
<message><source>The program {name} was not found.</source><translation>No se encontró el programa {name}.</translation></message>
<message><source>The provider’s search failed ({code}).</source><translation>Falló la búsqueda del proveedor ({code}).</translation></message>
<message><source>The provider’s search failed.</source><translation>Falló la búsqueda del proveedor.</translation></message>
<message><source>The reply from {host} broke off before its end.</source><translation>La respuesta de {host} se cortó antes de terminar.</translation></message>
<message><source>The reply was cut off at the model's output limit.</source><translation>La respuesta se cortó en el límite de salida del modelo.</translation></message>
<message><source>The repository was changed afterwards, so all of it stays.</source><translation>El repositorio se modificó después, así que se queda todo como está.</translation></message>
<message><source>The server dropped part of this conversation to fit a window of about {number} tokens, so the model may have missed something.</source><translation>El servidor descartó parte de esta conversación para ajustarla a una ventana de unos {number} tokens, así que el modelo pudo perderse algo.</translation></message>
<message><source>The server refused an image, so the model got a note in place of each.</source><translation>El servidor rechazó una imagen, así que el modelo recibió una nota en lugar de cada una.</translation></message>
<message><source>The server said: “{quote}”</source><translation>El servidor dijo: «{quote}»</translation></message>
<message><source>The session is closed.</source><translation>El chat está cerrado.</translation></message>
<message><source>The summary cannot change during a turn.</source><translation>El resumen no puede cambiar durante un turno.</translation></message>
<message><source>The summary is empty.</source><translation>El resumen está vacío.</translation></message>
<message><source>The system could not restore it: {strerror}.</source><translation>El sistema no pudo restaurarlo: {strerror}.</translation></message>
<message><source>The system could not restore it: {words}.</source><translation>El sistema no pudo restaurarlo: {words}.</translation></message>
<message><source>The system denies access to it.</source><translation>El sistema deniega el acceso.</translation></message>
<message><source>The temperature must be from 0 to {maxtemperature}.</source><translation>La temperatura debe estar entre 0 y {maxtemperature}.</translation></message>
<message><source>The undo history in {store} could not be used: {detail}.</source><translation>No se pudo usar el historial de deshacer de {store}: {detail}.</translation></message>
<message><source>The web</source><translation>La web</translation></message>
<message><source>The workspace {workspace} is not a folder.</source><translation>El espacio de trabajo {workspace} no es una carpeta.</translation></message>
<message><source>There is already a persona named {name}.</source><translation>Ya hay un perfil llamado {name}.</translation></message>
<message><source>There is more here than the {size} that undo keeps, so it cannot bring back the larger files.</source><translation>Aquí hay más de los {size} que se guardan para deshacer, así que no se podrán recuperar los archivos más grandes.</translation></message>
<message><source>There is no ended turn to go on from.</source><translation>No hay ningún turno terminado desde el que continuar.</translation></message>
<message><source>There is no persona “{wanted}”.</source><translation>No existe el perfil «{wanted}».</translation></message>
<message><source>There is no sandbox here, so it can do anything that you can.</source><translation>Aquí no hay entorno aislado, así que puede hacer todo lo que tú puedes.</translation></message>
<message><source>There is no sandbox, so a command can do anything that you can, and asks first.</source><translation>No hay entorno aislado, así que un comando puede hacer todo lo que tú puedes, y pregunta antes.</translation></message>
<message><source>These are back without some of their tags or other extended attributes: {names}.</source><translation>Estos volvieron sin algunas de sus etiquetas u otros atributos extendidos: {names}.</translation></message>
<message><source>These are back, but are no longer hard links to all their other names: {names}.</source><translation>Estos volvieron, pero ya no son enlaces duros a todos sus otros nombres: {names}.</translation></message>
<message><source>These changes are no longer in the undo history, so they cannot be taken back.</source><translation>Estos cambios ya no están en el historial de deshacer, así que no se pueden revertir.</translation></message>
<message><source>These words may have come from a file or a page, so check that they are what you want.</source><translation>Estas palabras pueden venir de un archivo o de una página; comprueba que sean lo que quieres.</translation></message>
<message><source>They are kept as comments, or under names that end in .disabled.</source><translation>Se conservan como comentarios, o con nombres que terminan en .disabled.</translation></message>
<message><source>They are not followed until you accept them.</source><translation>No se siguen hasta que las aceptes.</translation></message>
<message><source>This answer cannot have the scope {scope}.</source><translation>Esta respuesta no puede tener el alcance {scope}.</translation></message>
<message><source>This cannot be undone.</source><translation>Esto no se puede deshacer.</translation></message>
<message><source>This change cannot be made.</source><translation>Este cambio no se puede hacer.</translation></message>
<message><source>This chat holds text that you did not type, so check that these words are what you want.</source><translation>Este chat contiene texto que no escribiste; comprueba que estas palabras sean lo que quieres.</translation></message>
<message><source>This chat is not being saved: {strerror}.</source><translation>Este chat no se está guardando: {strerror}.</translation></message>
<message><source>This chat is not being saved: {words}.</source><translation>Este chat no se está guardando: {words}.</translation></message>
<message><source>This chat is open in another window or command, so it was not deleted.</source><translation>Este chat está abierto en otra ventana o comando, así que no se eliminó.</translation></message>
<message><source>This computer does not trust the certificate of {host}.</source><translation>Este equipo no confía en el certificado de {host}.</translation></message>
<message><source>This conversation is too long for {name}.</source><translation>Esta conversación es demasiado larga para {name}.</translation></message>
<message><source>This database is open in another program.</source><translation>Esta base de datos está abierta en otro programa.</translation></message>
<message><source>This database was changed afterwards, so it stays as it is, with its journal files.</source><translation>Esta base de datos cambió después, así que se queda como está, con sus archivos de diario.</translation></message>
<message><source>This goes to the MCP server “{name}”.</source><translation>Esto va al servidor MCP «{name}».</translation></message>
<message><source>This happened after the app had closed unexpectedly, so it may be your own change.</source><translation>Esto ocurrió después de un cierre inesperado de la aplicación, así que puede ser un cambio tuyo.</translation></message>
<message><source>This llama.cpp does not know the model's architecture.</source><translation>Este llama.cpp no conoce la arquitectura del modelo.</translation></message>
<message><source>This model cannot see images, so it got a note in place of each.</source><translation>Este modelo no puede ver imágenes, así que recibió una nota en lugar de cada una.</translation></message>
<message><source>This sends data to {url}, unencrypted, with your secret for {join}.</source><translation>Esto envía datos a {url}, sin cifrar, con tu secreto de {join}.</translation></message>
<message><source>This sends data to {url}, unencrypted.</source><translation>Esto envía datos a {url}, sin cifrar.</translation></message>
<message><source>This sends data to {url}, with your secret for {join}.</source><translation>Esto envía datos a {url}, con tu secreto de {join}.</translation></message>
<message><source>This sends data to {url}.</source><translation>Esto envía datos a {url}.</translation></message>
<message><source>This session cannot read files.</source><translation>Este chat no puede leer archivos.</translation></message>
<message><source>This session keeps no checkpoints.</source><translation>Este chat no guarda puntos de control.</translation></message>
<message><source>This turn has cost {words}, and the cap for a turn is {words2}.</source><translation>Este turno ha costado {words}, y el límite por turno es {words2}.</translation></message>
<message numerus="yes"><source>This turn has reached its cap of {n} requests to the model.</source><translation><numerusform>Este turno alcanzó su límite de {n} solicitud al modelo.</numerusform><numerusform>Este turno alcanzó su límite de {n} solicitudes al modelo.</numerusform></translation></message>
<message><source>This version of macOS has no sandbox-exec.</source><translation>Esta versión de macOS no tiene sandbox-exec.</translation></message>
<message><source>Timed out after {number} s</source><translation>Tiempo agotado tras {number} s</translation></message>
<message><source>To</source><translation>Destino</translation></message>
<message><source>To avoid entering it each time, put it in an environment variable and name that in the connection.</source><translation>Para no escribirla cada vez, ponla en una variable de entorno e indica su nombre en la conexión.</translation></message>
<message><source>To the trash</source><translation>A la papelera</translation></message>
<message><source>Today has cost {words}, and the cap for a day is {words2}.</source><translation>Hoy se ha gastado {words}, y el límite diario es {words2}.</translation></message>
<message numerus="yes"><source>Today has reached its cap of {n} messages.</source><translation><numerusform>Hoy se alcanzó el límite de {n} mensaje.</numerusform><numerusform>Hoy se alcanzó el límite de {n} mensajes.</numerusform></translation></message>
<message><source>Tools of MCP servers</source><translation>Herramientas de servidores MCP</translation></message>
<message><source>Try again in a moment.</source><translation>Vuelve a intentarlo en un momento.</translation></message>
<message><source>Try again later.</source><translation>Inténtalo más tarde.</translation></message>
<message><source>Try again.</source><translation>Vuelve a intentarlo.</translation></message>
<message><source>Trying llama.cpp</source><translation>Probando llama.cpp</translation></message>
<message><source>Turn {turn} did not change {join}, and {number} more.</source><translation>El turno {turn} no cambió {join}, ni otros {number}.</translation></message>
<message><source>Turn {turn} did not change {join}.</source><translation>El turno {turn} no cambió {join}.</translation></message>
<message><source>Turn {turn} of this session changed no files.</source><translation>El turno {turn} de este chat no cambió ningún archivo.</translation></message>
<message><source>Undo</source><translation>Deshacer</translation></message>
<message><source>Undo cannot bring back a file of more than {size} if it is changed or deleted: {names}.</source><translation>Deshacer no puede recuperar un archivo de más de {size} si se modifica o elimina: {names}.</translation></message>
<message><source>Undo cannot bring back what is stored only in the cloud: {names}.</source><translation>Deshacer no puede recuperar lo que solo está en la nube: {names}.</translation></message>
<message><source>Undo cannot bring back what it cannot read: {names}.</source><translation>Deshacer no puede recuperar lo que no puede leer: {names}.</translation></message>
<message><source>Undo covers only the workspace.</source><translation>Solo se puede deshacer lo del espacio de trabajo.</translation></message>
<message numerus="yes"><source>Undo does not cover a folder of more than {n} files: {names}.</source><translation><numerusform>No se puede deshacer en una carpeta de más de {n} archivo: {names}.</numerusform><numerusform>No se puede deshacer en una carpeta de más de {n} archivos: {names}.</numerusform></translation></message>
<message><source>Undo does not cover a whole home folder or drive: {names}.</source><translation>No se puede deshacer en una carpeta personal o unidad entera: {names}.</translation></message>
<message><source>Undo does not cover it.</source><translation>No se puede deshacer.</translation></message>
<message><source>Undo does not cover the app's own files: {names}.</source><translation>No se puede deshacer en los archivos de la propia aplicación: {names}.</translation></message>
<message><source>Undo keeps no copy of these folders, which their programs can make again: {names}.</source><translation>Deshacer no guarda copia de estas carpetas, que sus programas pueden volver a crear: {names}.</translation></message>
<message><source>Undo may miss some of “{title}”.</source><translation>Puede que no se deshaga todo lo de «{title}».</translation></message>
<message><source>Undoing: {number} of {number2}</source><translation>Deshaciendo: {number} de {number2}</translation></message>
<message><source>Unless you allow more, they can change only the workspace, and cannot reach your home folder, secrets files or the network.</source><translation>Salvo que permitas más, solo pueden cambiar el espacio de trabajo, y no acceden a tu carpeta personal, a archivos de secretos ni a la red.</translation></message>
<message><source>Unlock the keyring and try again.</source><translation>Desbloquea el llavero y vuelve a intentarlo.</translation></message>
<message><source>Update the app to open it.</source><translation>Actualiza la aplicación para abrirlo.</translation></message>
<message><source>Update the app.</source><translation>Actualiza la aplicación.</translation></message>
<message><source>Update the engine, or choose another model.</source><translation>Actualiza el motor, o elige otro modelo.</translation></message>
<message><source>Update the plan</source><translation>Actualizar el plan</translation></message>
<message><source>Updating the plan</source><translation>Actualizando el plan</translation></message>
<message><source>Use the skill {name}</source><translation>Usar la habilidad {name}</translation></message>
<message><source>Use {name} from {name2}</source><translation>Usar {name} de {name2}</translation></message>
<message><source>Using {name} from {name2}</source><translation>Usando {name} de {name2}</translation></message>
<message><source>View the memories</source><translation>Ver los recuerdos</translation></message>
<message><source>Viewing the memories</source><translation>Viendo los recuerdos</translation></message>
<message><source>Wait a little and try again.</source><translation>Espera un poco y vuelve a intentarlo.</translation></message>
<message><source>Wait for it.</source><translation>Espera a que termine.</translation></message>
<message><source>Wait until that is done.</source><translation>Espera a que termine.</translation></message>
<message><source>Waiting for another task to finish in this folder</source><translation>Esperando a que termine otra tarea en esta carpeta</translation></message>
<message><source>Waiting for other requests to end, since today’s cap is near…</source><translation>Esperando a que terminen otras solicitudes, porque el límite de hoy está cerca…</translation></message>
<message><source>Waiting for the model to finish another request…</source><translation>Esperando a que el modelo termine otra solicitud…</translation></message>
<message><source>Web</source><translation>Web</translation></message>
<message><source>Webhook tools</source><translation>Webhooks</translation></message>
<message><source>Webhooks</source><translation>Webhooks</translation></message>
<message><source>What has arrived is kept, so the download can be resumed.</source><translation>Se conserva lo ya descargado, así que se puede reanudar.</translation></message>
<message><source>What is there now cannot be read, so it could not be brought back again.</source><translation>Lo que hay ahora no se puede leer, así que no se podría recuperar.</translation></message>
<message><source>What is there now is larger than the {size} that undo keeps, so it could not be brought back again.</source><translation>Lo que hay ahora supera los {size} que se guardan para deshacer, así que no se podría recuperar.</translation></message>
<message><source>What it sends cannot be taken back.</source><translation>Lo que envíe no se puede recuperar.</translation></message>
<message><source>Whatever is written in it goes to {site}.</source><translation>Todo lo que lleve escrito va a {site}.</translation></message>
<message><source>Write {shown}</source><translation>Escribir {shown}</translation></message>
<message><source>Writing {shown}</source><translation>Escribiendo {shown}</translation></message>
<message numerus="yes"><source>Wrote {n} lines</source><translation><numerusform>Se escribió {n} línea</numerusform><numerusform>Se escribieron {n} líneas</numerusform></translation></message>
<message><source>You can undo this.</source><translation>Puedes deshacer esto.</translation></message>
<message><source>You can undo what it changes in the workspace.</source><translation>Puedes deshacer lo que cambie en el espacio de trabajo.</translation></message>
<message><source>Your account at {host} is out of credit or at its spending limit.</source><translation>Tu cuenta de {host} no tiene saldo o llegó a su límite de gasto.</translation></message>
<message><source>Your messages, and what the agent reads, are sent to {address}.</source><translation>Tus mensajes, y lo que lee el agente, se envían a {address}.</translation></message>
<message><source>Your messages, and what the agent reads, are sent to {baseurl}.</source><translation>Tus mensajes, y lo que lee el agente, se envían a {baseurl}.</translation></message>
<message><source>a number</source><translation>un número</translation></message>
<message><source>a whole number</source><translation>un número entero</translation></message>
<message><source>at least {words}, {size}</source><translation>al menos {words}, {size}</translation></message>
<message><source>empty</source><translation>vacía</translation></message>
<message><source>it describes no persona.</source><translation>no describe ningún perfil.</translation></message>
<message><source>line {line}</source><translation>línea {line}</translation></message>
<message><source>line {number}</source><translation>línea {number}</translation></message>
<message><source>llama.cpp could not be installed.</source><translation>No se pudo instalar llama.cpp.</translation></message>
<message><source>llama.cpp could not load {name}.</source><translation>llama.cpp no pudo cargar {name}.</translation></message>
<message><source>llama.cpp is not installed.</source><translation>llama.cpp no está instalado.</translation></message>
<message><source>llama.cpp stopped while running {name}.</source><translation>llama.cpp se detuvo mientras ejecutaba {name}.</translation></message>
<message><source>llama.cpp was downloaded, but does not run on this computer.</source><translation>llama.cpp se descargó, pero no funciona en este equipo.</translation></message>
<message><source>not counted</source><translation>sin contar</translation></message>
<message><source>only the link</source><translation>solo el enlace</translation></message>
<message><source>page {number}</source><translation>página {number}</translation></message>
<message><source>pages {numbers}</source><translation>páginas {numbers}</translation></message>
<message><source>slide {number}</source><translation>diapositiva {number}</translation></message>
<message><source>true or false</source><translation>true o false</translation></message>
<message><source>under $0.0001</source><translation>menos de $0.0001</translation></message>
<message><source>under $0.0001 (estimated)</source><translation>menos de $0.0001 (estimado)</translation></message>
<message><source>under $0.0001 + unknown</source><translation>menos de $0.0001 + desconocido</translation></message>
<message><source>under $0.0001 + unknown (estimated)</source><translation>menos de $0.0001 + desconocido (estimado)</translation></message>
<message><source>unknown</source><translation>desconocido</translation></message>
<message><source>unknown (estimated)</source><translation>desconocido (estimado)</translation></message>
<message><source>{filename} could not be changed: {strerror}.</source><translation>No se pudo modificar {filename}: {strerror}.</translation></message>
<message><source>{folder} could not be changed: {strerror}.</source><translation>No se pudo modificar {folder}: {strerror}.</translation></message>
<message><source>{folder} is not one of the knowledge base's folders.</source><translation>{folder} no es una de las carpetas de la base de conocimiento.</translation></message>
<message><source>{given} cannot be attached, because it is not a file.</source><translation>No se puede adjuntar {given}, porque no es un archivo.</translation></message>
<message><source>{given} cannot be attached: {getattr}.</source><translation>No se puede adjuntar {given}: {getattr}.</translation></message>
<message><source>{given} cannot be attached: {words}.</source><translation>No se puede adjuntar {given}: {words}.</translation></message>
<message><source>{host} could not finish the request (HTTP {status}).</source><translation>{host} no pudo completar la solicitud (HTTP {status}).</translation></message>
<message><source>{host} could not finish the request.</source><translation>{host} no pudo completar la solicitud.</translation></message>
<message><source>{host} did not answer like a model server.</source><translation>{host} no respondió como un servidor de modelos.</translation></message>
<message><source>{host} did not give out {name} (HTTP {statuscode}).</source><translation>{host} no entregó {name} (HTTP {statuscode}).</translation></message>
<message><source>{host} does not allow this request with your API key.</source><translation>{host} no permite esta solicitud con tu clave de API.</translation></message>
<message><source>{host} gave no size and checksum for {name}, so it was not downloaded.</source><translation>{host} no dio el tamaño ni la suma de verificación de {name}, así que no se descargó.</translation></message>
<message><source>{host} has no model “{name}”.</source><translation>{host} no tiene el modelo «{name}».</translation></message>
<message><source>{host} is limiting how fast you can use it.</source><translation>{host} está limitando tu ritmo de uso.</translation></message>
<message><source>{host} needs an API key.</source><translation>{host} necesita una clave de API.</translation></message>
<message><source>{host} no longer accepts the earlier thinking in this conversation.</source><translation>{host} ya no acepta el razonamiento anterior de esta conversación.</translation></message>
<message><source>{host} redirects to another address.</source><translation>{host} redirige a otra dirección.</translation></message>
<message><source>{host} refused the API key.</source><translation>{host} rechazó la clave de API.</translation></message>
<message><source>{host} rejected the request.</source><translation>{host} rechazó la solicitud.</translation></message>
<message><source>{kind} did not start ({fault}).</source><translation>{kind} no se inició ({fault}).</translation></message>
<message><source>{model} is not a GGUF file, and the model in use has no server to ask for it.</source><translation>{model} no es un archivo GGUF, y el modelo en uso no tiene un servidor al que pedirlo.</translation></message>
<message><source>{names} are outside the workspace.</source><translation>{names} están fuera del espacio de trabajo.</translation></message>
<message><source>{names} are part of Git's own records, which can make Git run programs.</source><translation>{names} forman parte de los registros internos de Git, que pueden hacer que Git ejecute programas.</translation></message>
<message><source>{names} are part of this app's own settings and data.</source><translation>{names} forman parte de los ajustes y datos de esta aplicación.</translation></message>
<message><source>{names} can make programs start by themselves, such as when you log in or open the folder.</source><translation>{names} puede hacer que se inicien programas solos, por ejemplo al iniciar sesión o al abrir la carpeta.</translation></message>
<message><source>{names} is outside the workspace.</source><translation>{names} está fuera del espacio de trabajo.</translation></message>
<message><source>{names} is part of Git's own records, which can make Git run programs.</source><translation>{names} forma parte de los registros internos de Git, que pueden hacer que Git ejecute programas.</translation></message>
<message><source>{names} is part of this app's own settings and data.</source><translation>{names} forma parte de los ajustes y datos de esta aplicación.</translation></message>
<message><source>{names} may hold passwords or keys.</source><translation>Puede haber contraseñas o claves en {names}.</translation></message>
<message><source>{name} (cannot be opened)</source><translation>{name} (no se puede abrir)</translation></message>
<message><source>{name} arrived with the wrong checksum and was deleted.</source><translation>{name} llegó con una suma de verificación incorrecta y se eliminó.</translation></message>
<message><source>{name} cannot use tools natively.</source><translation>{name} no puede usar herramientas de forma nativa.</translation></message>
<message><source>{name} had not loaded after {number} minutes.</source><translation>{name} no se había cargado tras {number} minutos.</translation></message>
<message><source>{name} has a window of {trainedwindow} tokens, too few for a chat.</source><translation>{name} tiene una ventana de {trainedwindow} tokens, insuficiente para un chat.</translation></message>
<message><source>{name} was unloaded while it was answering.</source><translation>{name} se sacó de la memoria mientras respondía.</translation></message>
<message><source>{number} of {number2} done</source><translation>Hechos: {number} de {number2}</translation></message>
<message numerus="yes"><source>{n} bytes</source><translation><numerusform>{n} byte</numerusform><numerusform>{n} bytes</numerusform></translation></message>
<message numerus="yes"><source>{n} charts</source><translation><numerusform>{n} gráfico</numerusform><numerusform>{n} gráficos</numerusform></translation></message>
<message numerus="yes"><source>{n} comments</source><translation><numerusform>{n} comentario</numerusform><numerusform>{n} comentarios</numerusform></translation></message>
<message numerus="yes"><source>{n} documents, {words}</source><translation><numerusform>{n} documento, {words}</numerusform><numerusform>{n} documentos, {words}</numerusform></translation></message>
<message numerus="yes"><source>{n} files</source><translation><numerusform>{n} archivo</numerusform><numerusform>{n} archivos</numerusform></translation></message>
<message numerus="yes"><source>{n} files and {words}</source><translation><numerusform>{n} archivo y {words}</numerusform><numerusform>{n} archivos y {words}</numerusform></translation></message>
<message numerus="yes"><source>{n} folders</source><translation><numerusform>{n} carpeta</numerusform><numerusform>{n} carpetas</numerusform></translation></message>
<message numerus="yes"><source>{n} memories</source><translation><numerusform>{n} recuerdo</numerusform><numerusform>{n} recuerdos</numerusform></translation></message>
<message numerus="yes"><source>{n} other parts</source><translation><numerusform>{n} parte más</numerusform><numerusform>{n} partes más</numerusform></translation></message>
<message numerus="yes"><source>{n} passages</source><translation><numerusform>{n} pasaje</numerusform><numerusform>{n} pasajes</numerusform></translation></message>
<message numerus="yes"><source>{n} pictures</source><translation><numerusform>{n} imagen</numerusform><numerusform>{n} imágenes</numerusform></translation></message>
<message numerus="yes"><source>{n} pivot tables</source><translation><numerusform>{n} tabla dinámica</numerusform><numerusform>{n} tablas dinámicas</numerusform></translation></message>
<message numerus="yes"><source>{n} results</source><translation><numerusform>{n} resultado</numerusform><numerusform>{n} resultados</numerusform></translation></message>
<message numerus="yes"><source>{n} shapes</source><translation><numerusform>{n} forma</numerusform><numerusform>{n} formas</numerusform></translation></message>
<message numerus="yes"><source>{n} skills</source><translation><numerusform>{n} habilidad</numerusform><numerusform>{n} habilidades</numerusform></translation></message>
<message numerus="yes"><source>{n} tables</source><translation><numerusform>{n} tabla</numerusform><numerusform>{n} tablas</numerusform></translation></message>
<message><source>{path} could not be deleted: {strerror}.</source><translation>No se pudo eliminar {path}: {strerror}.</translation></message>
<message><source>{path} is from a newer version of Desktop Agent.</source><translation>{path} es de una versión más reciente de Desktop Agent.</translation></message>
<message><source>{shown} cannot be opened as a folder: {strerror}.</source><translation>{shown} no se puede abrir como carpeta: {strerror}.</translation></message>
<message><source>{shown} holds Desktop Agent's own data, so it is not indexed.</source><translation>{shown} contiene datos propios de Desktop Agent, así que no se indexa.</translation></message>
<message><source>{shown} is no longer a folder.</source><translation>{shown} ya no es una carpeta.</translation></message>
<message><source>{shown} is now a link, which could lead anywhere.</source><translation>{shown} es ahora un enlace, que podría llevar a cualquier parte.</translation></message>
<message><source>{shown} may hold keys or passwords, so it is not indexed.</source><translation>{shown} puede contener claves o contraseñas, así que no se indexa.</translation></message>
<message><source>{target} could not be written: {strerror}.</source><translation>No se pudo escribir {target}: {strerror}.</translation></message>
<message><source>{title} runs this model at {address}, so the chat stays on this computer.</source><translation>{title} ejecuta este modelo en {address}, así que el chat se queda en este equipo.</translation></message>
<message><source>{wanted} is not a usable path to a persona file.</source><translation>{wanted} no es una ruta válida a un archivo de perfil.</translation></message>
<message><source>{what} needs {size} and some to spare, but the disk that holds {folder} has {size2} free.</source><translation>{what} necesita {size} y algo de margen, pero el disco de {folder} tiene {size2} libres.</translation></message>
<message><source>{words}, {size}</source><translation>{words}, {size}</translation></message>
<message><source>{words}: cannot be shown, because {words2}</source><translation>{words}: no se puede mostrar ({words2})</translation></message>
<message><source>{words}: {number} by {number2} pixels, {size}</source><translation>{words}: {number} por {number2} píxeles, {size}</translation></message>
<message><source>{words}: {number} by {number2} pixels, {size}, the first of {number3} pages or frames</source><translation>{words}: {number} por {number2} píxeles, {size}, la primera de {number3} páginas o fotogramas</translation></message>
<message><source>{words}: {size} of {size2}</source><translation>{words}: {size} de {size2}</translation></message>
<message><source>{words}…</source><translation>{words}…</translation></message>
</context></TS>
