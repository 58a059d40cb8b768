<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="he" sourcelanguage="en"><context><name>app</name>
<message><source>&amp;Chat</source><translation>&amp;שיחה</translation></message>
<message><source>&amp;Edit</source><translation>&amp;עריכה</translation></message>
<message><source>&amp;File</source><translation>&amp;קובץ</translation></message>
<message><source>&amp;Help</source><translation>ע&amp;זרה</translation></message>
<message><source>&amp;View</source><translation>&amp;תצוגה</translation></message>
<message><source>(hidden)</source><translation>(מוסתר)</translation></message>
<message><source>(the first {count})</source><translation>({count} הראשונים)</translation></message>
<message numerus="yes"><source>({n} more notes)</source><translation><numerusform>(עוד הערה אחת)</numerusform><numerusform>(עוד {n} הערות)</numerusform></translation></message>
<message><source>1 of {waiting}</source><translation>1 מתוך {waiting}</translation></message>
<message><source>A cap ended the turn.</source><translation>התור נעצר בגלל תקרה.</translation></message>
<message><source>A command changed the instructions in {names}</source><translation>פקודה שינתה את ההוראות ב־{names}</translation></message>
<message><source>A command wrote these words, and they may have come from a file or a page. If you do not want them, undo that turn or take them out of the file.</source><translation>פקודה כתבה את המילים האלה, וייתכן שמקורן בקובץ או בדף. אם אינן רצויות, יש לבטל את התור ההוא או להסיר אותן מהקובץ.</translation></message>
<message numerus="yes"><source>A deleted chat is kept for {n} days.</source><translation><numerusform>שיחה שנמחקה נשמרת יום אחד.</numerusform><numerusform>שיחה שנמחקה נשמרת {n} ימים.</numerusform></translation></message>
<message><source>A file is open in another program. Close it, then Retry.</source><translation>קובץ פתוח בתוכנה אחרת. יש לסגור אותו וללחוץ על „ניסיון חוזר”.</translation></message>
<message><source>A message can have at most {limit} characters.</source><translation>הודעה יכולה להכיל עד {limit} תווים.</translation></message>
<message><source>A move changes nothing inside.</source><translation>העברה אינה משנה את התוכן.</translation></message>
<message><source>A new chat starts from here, and this one stays as it is. Both work on the same files.</source><translation>שיחה חדשה תתחיל מכאן, והשיחה הזו תישאר כפי שהיא. שתיהן עובדות על אותם קבצים.</translation></message>
<message><source>A new language holds from the next start. The translations are machine-made.</source><translation>שפה חדשה תחול בהפעלה הבאה. התרגומים נוצרו בידי מכונה.</translation></message>
<message><source>A persona gives a chat its prompt, model and tools. Pick one under the message box.</source><translation>דמות קובעת לשיחה הנחיה, מודל וכלים. בוחרים אותה מתחת לתיבת ההודעה.</translation></message>
<message><source>A program on this computer</source><translation>תוכנה במחשב הזה</translation></message>
<message><source>A sub-agent asks to</source><translation>סוכן משנה מבקש אישור</translation></message>
<message><source>A turn is all that the agent does for one message. Only the last request can go over a cap on cost.</source><translation>תור הוא כל מה שהסוכן עושה בעקבות הודעה אחת. רק הבקשה האחרונה יכולה לחרוג מתקרת עלות.</translation></message>
<message><source>A web address</source><translation>כתובת אינטרנט</translation></message>
<message><source>A webhook is a tool that sends its arguments to a URL, once you approve.</source><translation>כלי Webhook שולח את הארגומנטים שלו לכתובת, לאחר אישורך.</translation></message>
<message><source>API key</source><translation>מפתח API</translation></message>
<message><source>About Desktop Agent</source><translation>על Desktop Agent</translation></message>
<message><source>About you, in all chats</source><translation>עליך, בכל השיחות</translation></message>
<message><source>About {used} of the model's {window} tokens are in use</source><translation>כ־{used} מתוך {window} הטוקנים של המודל בשימוש</translation></message>
<message><source>About {used} of {window} tokens in use</source><translation>כ־{used} מתוך {window} טוקנים בשימוש</translation></message>
<message><source>Accept</source><translation>קבלה</translation></message>
<message><source>Active from the start</source><translation>פעילות מההתחלה</translation></message>
<message><source>Activity</source><translation>פעילות</translation></message>
<message><source>Actual size</source><translation>גודל רגיל</translation></message>
<message><source>Add</source><translation>הוספה</translation></message>
<message><source>Add a connection</source><translation>הוספת חיבור</translation></message>
<message><source>Add a folder of documents</source><translation>הוספת תיקיית מסמכים</translation></message>
<message><source>Add a folder of skills</source><translation>הוספת תיקיית מיומנויות</translation></message>
<message><source>Add a header</source><translation>הוספת כותרת</translation></message>
<message><source>Add a parameter</source><translation>הוספת פרמטר</translation></message>
<message><source>Add a server</source><translation>הוספת שרת</translation></message>
<message><source>Add a skill</source><translation>הוספת מיומנות</translation></message>
<message><source>Add a webhook</source><translation>הוספת Webhook</translation></message>
<message><source>Add folder…</source><translation>הוספת תיקייה…</translation></message>
<message><source>Add price</source><translation>הוספת מחיר</translation></message>
<message><source>Added</source><translation>נוספה</translation></message>
<message><source>Added folder</source><translation>תיקייה שנוספה</translation></message>
<message><source>Address</source><translation>כתובת</translation></message>
<message><source>Add…</source><translation>הוספה…</translation></message>
<message><source>After</source><translation>אחרי</translation></message>
<message><source>After this many requests to the model, the agent sums up and offers to go on.</source><translation>אחרי מספר כזה של בקשות למודל, הסוכן מסכם ומציע להמשיך.</translation></message>
<message><source>All files (*)</source><translation>כל הקבצים (*)</translation></message>
<message><source>All tools</source><translation>כל הכלים</translation></message>
<message><source>Allow</source><translation>אישור</translation></message>
<message><source>Allow for this turn</source><translation>אישור לתור הזה</translation></message>
<message><source>Allowed hosts</source><translation>מארחים מותרים</translation></message>
<message><source>Also undo the changes to files since then</source><translation>לבטל גם את השינויים בקבצים מאז</translation></message>
<message><source>Always</source><translation>תמיד</translation></message>
<message><source>Always allow in this folder: {rule}</source><translation>לאשר תמיד בתיקייה הזו: {rule}</translation></message>
<message><source>Appearance</source><translation>מראה</translation></message>
<message><source>Approval needed</source><translation>נדרש אישור</translation></message>
<message><source>Arguments</source><translation>ארגומנטים</translation></message>
<message><source>As input</source><translation>כמו הקלט</translation></message>
<message><source>Ask first</source><translation>לשאול קודם</translation></message>
<message><source>Ask, or give it a job</source><translation>אפשר לשאול, או לתת משימה</translation></message>
<message><source>Assistant</source><translation>העוזר</translation></message>
<message><source>At {percent}%, the model sums up the earlier part of the chat and goes on from the summary. The chat itself loses nothing, and the model can look things up in it.</source><translation>בתפוסה של {percent} אחוזים, המודל מסכם את תחילת השיחה וממשיך מהסיכום. דבר אינו נמחק מהשיחה עצמה, והמודל יכול לחפש בה.</translation></message>
<message><source>Attach files</source><translation>צירוף קבצים</translation></message>
<message><source>Attach files…</source><translation>צירוף קבצים…</translation></message>
<message><source>Attachments</source><translation>קבצים מצורפים</translation></message>
<message><source>Auto</source><translation>אוטומטי</translation></message>
<message><source>Back</source><translation>חזרה</translation></message>
<message><source>Background commands</source><translation>פקודות רקע</translation></message>
<message><source>Before</source><translation>לפני</translation></message>
<message><source>Brave key</source><translation>מפתח Brave</translation></message>
<message><source>Bring back</source><translation>שחזור</translation></message>
<message><source>Built in</source><translation>מובנית</translation></message>
<message><source>Cache read</source><translation>קריאה ממטמון</translation></message>
<message><source>Cache write</source><translation>כתיבה למטמון</translation></message>
<message><source>Call {webhook}</source><translation>הפעלת {webhook}</translation></message>
<message><source>Calling {host}…</source><translation>פונה אל {host}…</translation></message>
<message><source>Cancel</source><translation>ביטול</translation></message>
<message><source>Cancelled. What has arrived is kept.</source><translation>בוטל. מה שכבר ירד נשמר.</translation></message>
<message><source>Cap the cost of a day</source><translation>תקרת עלות ליום</translation></message>
<message><source>Cap the cost of a turn</source><translation>תקרת עלות לתור</translation></message>
<message><source>Cap the messages in a day</source><translation>תקרת הודעות ליום</translation></message>
<message><source>Cap the requests to the model in a turn</source><translation>הגבלת הבקשות למודל בתור אחד</translation></message>
<message><source>Cell</source><translation>תא</translation></message>
<message><source>Change files</source><translation>שינוי קבצים</translation></message>
<message><source>Change files in {folder}</source><translation>שינוי קבצים ב־{folder}</translation></message>
<message><source>Change model…</source><translation>החלפת מודל…</translation></message>
<message><source>Change price</source><translation>שינוי המחיר</translation></message>
<message><source>Changed</source><translation>שונה</translation></message>
<message><source>Changed cells of {path}</source><translation>תאים שהשתנו ב־{path}</translation></message>
<message><source>Changed files</source><translation>קבצים שהשתנו</translation></message>
<message><source>Changed instructions</source><translation>הוראות ששונו</translation></message>
<message><source>Changed: {files}. If they stay as they are, the model is told.</source><translation>השתנו: {files}. אם יישארו כך, המודל יקבל על כך הודעה.</translation></message>
<message><source>Changes</source><translation>שינויים</translation></message>
<message><source>Changes have to wait until the turn has ended.</source><translation>אפשר לשנות רק לאחר סיום התור.</translation></message>
<message><source>Changes to {path}</source><translation>שינויים ב־{path}</translation></message>
<message><source>Chat</source><translation>שיחה</translation></message>
<message><source>Chats</source><translation>שיחות</translation></message>
<message><source>Check the sample values: {error}</source><translation>יש לבדוק את הערכים לדוגמה: {error}</translation></message>
<message><source>Checkpoints use {size}.</source><translation>נקודות השחזור תופסות {size}.</translation></message>
<message><source>Choices</source><translation>אפשרויות</translation></message>
<message><source>Choose a folder</source><translation>בחירת תיקייה</translation></message>
<message><source>Choose a folder for the agent to work in, or just ask a question.</source><translation>אפשר לבחור תיקייה שהסוכן יעבוד בה, או פשוט לשאול שאלה.</translation></message>
<message><source>Choose a folder…</source><translation>בחירת תיקייה…</translation></message>
<message><source>Choose a model</source><translation>בחירת מודל</translation></message>
<message><source>Choose a model, or type its name</source><translation>בחירת מודל, או הקלדת שמו</translation></message>
<message><source>Choose a model. Test connection lists them.</source><translation>יש לבחור מודל. „בדיקת החיבור” מציגה אותם.</translation></message>
<message><source>Choose a variable</source><translation>בחירת משתנה</translation></message>
<message><source>Choose an mcpServers file</source><translation>בחירת קובץ mcpServers</translation></message>
<message><source>Choose the folder to work in</source><translation>בחירת התיקייה לעבודה</translation></message>
<message><source>Choose the model that this price is for.</source><translation>יש לבחור את המודל שהמחיר שייך לו.</translation></message>
<message><source>Choose the model…</source><translation>בחירת המודל…</translation></message>
<message><source>Choose the permission mode…</source><translation>בחירת מצב ההרשאות…</translation></message>
<message><source>Choose the persona…</source><translation>בחירת הדמות…</translation></message>
<message><source>Close</source><translation>סגירה</translation></message>
<message><source>Close (Esc)</source><translation>סגירה (Esc)</translation></message>
<message><source>Close the details</source><translation>סגירת הפרטים</translation></message>
<message><source>Close window</source><translation>סגירת החלון</translation></message>
<message><source>Closing tries once more; if that fails, the end of it is lost.</source><translation>בסגירה ייעשה ניסיון נוסף; אם ייכשל, סוף השיחה יאבד.</translation></message>
<message><source>Command</source><translation>פקודה</translation></message>
<message><source>Command line</source><translation>שורת הפקודה</translation></message>
<message><source>Command palette</source><translation>לוח הפקודות</translation></message>
<message><source>Command palette…</source><translation>לוח הפקודות…</translation></message>
<message><source>Commands</source><translation>פקודות</translation></message>
<message><source>Commands and shortcuts…</source><translation>פקודות וקיצורי מקשים…</translation></message>
<message><source>Commands get the variable {name}</source><translation>פקודות מקבלות את המשתנה {name}</translation></message>
<message><source>Compact now</source><translation>דחיסה עכשיו</translation></message>
<message><source>Connected</source><translation>מחובר</translation></message>
<message><source>Connected.</source><translation>מחובר.</translation></message>
<message><source>Connections</source><translation>חיבורים</translation></message>
<message><source>Context</source><translation>הקשר</translation></message>
<message><source>Context: {share} full</source><translation>הקשר: {share} בשימוש</translation></message>
<message><source>Context…</source><translation>הקשר…</translation></message>
<message><source>Continue</source><translation>המשך</translation></message>
<message><source>Conversation</source><translation>השיחה</translation></message>
<message><source>Copied</source><translation>הועתק</translation></message>
<message><source>Copy</source><translation>העתקה</translation></message>
<message><source>Copy diagnostics</source><translation>העתקת נתוני האבחון</translation></message>
<message><source>Copy message</source><translation>העתקת ההודעה</translation></message>
<message><source>Copy the error</source><translation>העתקת השגיאה</translation></message>
<message><source>Cost caps miss requests whose price is unknown. You can add a price below.</source><translation>תקרות העלות אינן סופרות בקשות שמחירן אינו ידוע. אפשר להוסיף מחיר למטה.</translation></message>
<message><source>Create</source><translation>יצירה</translation></message>
<message><source>Created</source><translation>נוצר</translation></message>
<message><source>Created. To try it, type /{name} in a chat.</source><translation>נוצרה. כדי לנסות אותה, מקלידים בשיחה ⁦/{name}⁩.</translation></message>
<message><source>Cut</source><translation>גזירה</translation></message>
<message><source>Dark</source><translation>כהה</translation></message>
<message><source>Dark theme</source><translation>ערכת נושא כהה</translation></message>
<message><source>Decline</source><translation>דחייה</translation></message>
<message><source>Declined</source><translation>נדחה</translation></message>
<message><source>Default mode</source><translation>מצב ברירת המחדל</translation></message>
<message><source>Delete</source><translation>מחיקה</translation></message>
<message><source>Delete all checkpoints</source><translation>מחיקת כל נקודות השחזור</translation></message>
<message><source>Delete all checkpoints…</source><translation>מחיקת כל נקודות השחזור…</translation></message>
<message><source>Delete all memories</source><translation>מחיקת כל הזיכרונות</translation></message>
<message><source>Delete all…</source><translation>מחיקת הכול…</translation></message>
<message><source>Delete the app's copy of llama.cpp? Choosing a model here installs the newest one.</source><translation>למחוק את העותק של llama.cpp שהיישום התקין? בחירת מודל כאן תתקין את הגרסה החדשה ביותר.</translation></message>
<message><source>Delete the persona</source><translation>מחיקת הדמות</translation></message>
<message><source>Delete the webhook</source><translation>מחיקת ה־Webhook</translation></message>
<message><source>Delete this chat</source><translation>מחיקת השיחה הזו</translation></message>
<message><source>Delete {name} and free {size}? It can be downloaded again.</source><translation>למחוק את {name} ולפנות {size}? אפשר להוריד אותו שוב.</translation></message>
<message><source>Deleted</source><translation>נמחק</translation></message>
<message><source>Deleted chats</source><translation>שיחות שנמחקו</translation></message>
<message><source>Deleted chats…</source><translation>שיחות שנמחקו…</translation></message>
<message><source>Deleted {name}.</source><translation>{name} נמחק.</translation></message>
<message numerus="yes"><source>Deleted “{title}”. It is kept for {n} days.</source><translation><numerusform>השיחה „{title}” נמחקה. היא תישמר יום אחד.</numerusform><numerusform>השיחה „{title}” נמחקה. היא תישמר {n} ימים.</numerusform></translation></message>
<message><source>Deleted: {when}</source><translation>נמחקה: {when}</translation></message>
<message><source>Delete…</source><translation>מחיקה…</translation></message>
<message><source>Description</source><translation>תיאור</translation></message>
<message><source>Desktop Agent could not start ({kind}). Your chats and files are untouched. The log in {folder} says where it failed; installing the app again may help.</source><translation>לא ניתן להפעיל את Desktop Agent ‏({kind}). השיחות והקבצים שלך לא נפגעו. היומן שב־{folder} מראה היכן הכשל; התקנה מחדש עשויה לעזור.</translation></message>
<message><source>Diagnostics</source><translation>נתוני אבחון</translation></message>
<message><source>Diff</source><translation>השוואה</translation></message>
<message><source>Discard</source><translation>ויתור</translation></message>
<message><source>Dismiss</source><translation>סגירה</translation></message>
<message><source>Don't ask before tools that it marks read-only</source><translation>לא לשאול לפני כלים שהשרת מסמן לקריאה בלבד</translation></message>
<message><source>Done</source><translation>הסתיים</translation></message>
<message><source>Download</source><translation>הורדה</translation></message>
<message><source>Downloads {size} from {source}, under the {licence} licence.</source><translation>הורדה של {size} מ־{source}, ברישיון {licence}.</translation></message>
<message><source>Duplicate</source><translation>שכפול</translation></message>
<message><source>Each choice of {name} must be {expected}.</source><translation>כל אפשרות של {name} צריכה להיות {expected}.</translation></message>
<message><source>Each tool that the agent uses shows here, with what it was given and returned.</source><translation>כל כלי שהסוכן מפעיל מופיע כאן, עם מה שקיבל ומה שהחזיר.</translation></message>
<message><source>Earlier match (Enter)</source><translation>ההתאמה הקודמת (Enter)</translation></message>
<message><source>Edit</source><translation>עריכה</translation></message>
<message><source>Edit and resend</source><translation>עריכה ושליחה מחדש</translation></message>
<message><source>Edit the last message…</source><translation>עריכת ההודעה האחרונה…</translation></message>
<message><source>Edit the message</source><translation>עריכת ההודעה</translation></message>
<message><source>Edit {name}</source><translation>עריכת {name}</translation></message>
<message><source>Ended</source><translation>הסתיימה</translation></message>
<message><source>Ended with exit code {code}</source><translation>הסתיימה בקוד יציאה {code}</translation></message>
<message><source>Enter both the input and the output price. They can be 0.</source><translation>יש להזין גם מחיר קלט וגם מחיר פלט. אפשר להזין 0.</translation></message>
<message><source>Enter queues a message · Ctrl+Enter interrupts</source><translation>מקש Enter מעביר הודעה להמתנה · Ctrl+Enter קוטע</translation></message>
<message><source>Enter the name of the variable, such as MY_API_KEY, and not the key itself.</source><translation>יש להזין את שם המשתנה, למשל MY_API_KEY, ולא את המפתח עצמו.</translation></message>
<message><source>Enter the server's address, starting with http:// or https://.</source><translation>יש להזין את כתובת השרת, שמתחילה ב־‎http://‎ או ב־‎https://‎.</translation></message>
<message><source>Enter the value of {header}. It will be sent only to {origin}.</source><translation>יש להזין את הערך של {header}. הוא יישלח רק אל {origin}.</translation></message>
<message><source>Erase</source><translation>מחיקה לצמיתות</translation></message>
<message><source>Erase now</source><translation>מחיקה לצמיתות</translation></message>
<message><source>Erase the chat</source><translation>מחיקת השיחה לצמיתות</translation></message>
<message><source>Erase “{title}”? It cannot be brought back.</source><translation>למחוק לצמיתות את „{title}”? לא יהיה אפשר לשחזר אותה.</translation></message>
<message><source>Explain how this project is organised and how to run it</source><translation>הסבר איך הפרויקט הזה בנוי ואיך מריצים אותו</translation></message>
<message><source>Export as JSON…</source><translation>ייצוא כ־JSON…</translation></message>
<message><source>Export as Markdown…</source><translation>ייצוא כ־Markdown…</translation></message>
<message><source>Export the chat</source><translation>ייצוא השיחה</translation></message>
<message><source>Exported as {file}.</source><translation>יוצאה בשם {file}.</translation></message>
<message><source>Failed</source><translation>נכשל</translation></message>
<message><source>Fetch any page of {site}</source><translation>טעינת כל דף של {site}</translation></message>
<message><source>Files</source><translation>קבצים</translation></message>
<message><source>Files that were not read in full</source><translation>קבצים שלא נקראו במלואם</translation></message>
<message><source>Find a file</source><translation>חיפוש קובץ</translation></message>
<message><source>Find duplicate files</source><translation>מצא קבצים כפולים</translation></message>
<message><source>Find in this chat</source><translation>חיפוש בשיחה הזו</translation></message>
<message><source>Find in this chat…</source><translation>חיפוש בשיחה הזו…</translation></message>
<message><source>Find next</source><translation>חיפוש הבא</translation></message>
<message><source>Find previous</source><translation>חיפוש הקודם</translation></message>
<message><source>Finished</source><translation>הסתיים</translation></message>
<message><source>Finished.</source><translation>הסתיים.</translation></message>
<message><source>Fold or unfold the plan</source><translation>כיווץ או הרחבה של התוכנית</translation></message>
<message><source>Folder</source><translation>תיקייה</translation></message>
<message><source>Folders in the knowledge base</source><translation>תיקיות במאגר הידע</translation></message>
<message><source>Folders left out</source><translation>תיקיות מושמטות</translation></message>
<message><source>Follow the system</source><translation>לפי המערכת</translation></message>
<message><source>For Anthropic and OpenAI. Each search is a paid request to the chat’s model, and counts towards your caps. To try it, ask for a search in a chat.</source><translation>עבור Anthropic ו־OpenAI. כל חיפוש הוא בקשה בתשלום למודל של השיחה, ונספר בתקרות שלך. כדי לנסות, מבקשים חיפוש בשיחה.</translation></message>
<message><source>Forget</source><translation>מחיקת המפתח</translation></message>
<message><source>Fork</source><translation>פיצול</translation></message>
<message><source>Fork from here</source><translation>פיצול מכאן</translation></message>
<message><source>Fork this chat</source><translation>פיצול השיחה הזו</translation></message>
<message><source>Found by comparing the folder before and after a command, so this includes anything you saved meanwhile.</source><translation>השינוי נמצא בהשוואת התיקייה לפני פקודה ואחריה, ולכן כולל גם כל מה ששמרת בינתיים.</translation></message>
<message><source>Found on this computer</source><translation>נמצאו במחשב הזה</translation></message>
<message><source>Free</source><translation>חינם</translation></message>
<message><source>Free software under the MIT licence. It uses Qt under the LGPL. It has no telemetry.</source><translation>תוכנה חופשית ברישיון MIT. משתמשת ב־Qt ברישיון LGPL. אין בה איסוף נתוני שימוש.</translation></message>
<message><source>From another program's mcpServers file</source><translation>מקובץ mcpServers של תוכנה אחרת</translation></message>
<message><source>From {source}, for this run only.</source><translation>מתוך {source}, להפעלה הזו בלבד.</translation></message>
<message><source>Full screen</source><translation>מסך מלא</translation></message>
<message><source>GGUF models (*.gguf)</source><translation>מודלי GGUF (*.gguf)</translation></message>
<message><source>Get a key</source><translation>קבלת מפתח</translation></message>
<message><source>Give commands a variable</source><translation>העברת משתנה לפקודות</translation></message>
<message><source>Go to the message box</source><translation>מעבר לתיבת ההודעה</translation></message>
<message><source>Header's name</source><translation>שם הכותרת</translation></message>
<message><source>Headers</source><translation>כותרות</translation></message>
<message><source>Headers are kept in the keyring. If the server wants you to sign in, you can once it is saved.</source><translation>הכותרות נשמרות במחזיק המפתחות. אם השרת דורש כניסה, אפשר להיכנס אחרי השמירה.</translation></message>
<message><source>I closed it. Try again.</source><translation>סגרתי אותו. נסה שוב.</translation></message>
<message><source>Ignore</source><translation>להתעלם</translation></message>
<message><source>Ignored workspace</source><translation>סביבת עבודה בהתעלמות</translation></message>
<message><source>Image:</source><translation>תמונה:</translation></message>
<message><source>Import and start</source><translation>ייבוא והפעלה</translation></message>
<message><source>Import…</source><translation>ייבוא…</translation></message>
<message><source>In the background</source><translation>ברקע</translation></message>
<message><source>In the title</source><translation>בכותרת</translation></message>
<message><source>In the workspace</source><translation>בסביבת העבודה</translation></message>
<message><source>Indexing</source><translation>בניית האינדקס</translation></message>
<message><source>Input</source><translation>קלט</translation></message>
<message><source>Install folder…</source><translation>התקנת תיקייה…</translation></message>
<message><source>Install skills</source><translation>התקנת מיומנויות</translation></message>
<message><source>Install zip…</source><translation>התקנת קובץ zip…</translation></message>
<message><source>Installed {names}.</source><translation>הותקן: {names}.</translation></message>
<message><source>Installing…</source><translation>בהתקנה…</translation></message>
<message><source>Instructions</source><translation>הוראות</translation></message>
<message><source>It is kept in memory, and saved as soon as that is possible. Keep the app open.</source><translation>היא מוחזקת בזיכרון, ותישמר ברגע שיתאפשר. יש להשאיר את היישום פתוח.</translation></message>
<message><source>It lists no models, so type a name.</source><translation>הוא אינו מציג מודלים, ולכן יש להקליד שם.</translation></message>
<message><source>It needs about {needed} of memory, and this computer has {memory}. It may be very slow or fail. Press Use to try it.</source><translation>הוא דורש כ־{needed} של זיכרון, ובמחשב הזה יש {memory}. הוא עלול להיות איטי מאוד או להיכשל. לחיצה על „שימוש” תנסה אותו.</translation></message>
<message numerus="yes"><source>It offers {n} models.</source><translation><numerusform>הוא מציע מודל אחד.</numerusform><numerusform>הוא מציע {n} מודלים.</numerusform></translation></message>
<message numerus="yes"><source>It works: {n} results, starting with “{first}”.</source><translation><numerusform>זה עובד: תוצאה אחת, „{first}”.</numerusform><numerusform>זה עובד: {n} תוצאות, והראשונה היא „{first}”.</numerusform></translation></message>
<message><source>Its settings.yml must list json under search.formats.</source><translation>בקובץ settings.yml שלו צריך להופיע json תחת search.formats.</translation></message>
<message><source>Jump to the end</source><translation>מעבר לסוף</translation></message>
<message><source>Keep checkpoints, so that changes can be undone</source><translation>לשמור נקודות שחזור, כדי שאפשר יהיה לבטל שינויים</translation></message>
<message><source>Keep for</source><translation>משך השמירה</translation></message>
<message><source>Key</source><translation>מפתח</translation></message>
<message><source>Keys go to your system's keyring, never into a file.</source><translation>המפתחות נשמרים במחזיק המפתחות של המערכת, ולעולם לא בקובץ.</translation></message>
<message><source>Kind</source><translation>סוג</translation></message>
<message><source>Language</source><translation>שפה</translation></message>
<message><source>Largest file</source><translation>גודל קובץ מרבי</translation></message>
<message><source>Lasting approvals</source><translation>אישורים קבועים</translation></message>
<message><source>Later match (Shift+Enter)</source><translation>ההתאמה הבאה (Shift+Enter)</translation></message>
<message><source>Leave the user name and password out of the address, which is saved as plain text.</source><translation>אין לכלול שם משתמש וסיסמה בכתובת, כי היא נשמרת כטקסט גלוי.</translation></message>
<message><source>Leaves this computer</source><translation>יוצא מהמחשב</translation></message>
<message><source>Left out {problem}</source><translation>הושמט: {problem}</translation></message>
<message><source>Let the model give each chat a title</source><translation>המודל ייתן כותרת לכל שיחה</translation></message>
<message><source>Light</source><translation>בהיר</translation></message>
<message><source>Light theme</source><translation>ערכת נושא בהירה</translation></message>
<message><source>Line {number}</source><translation>שורה {number}</translation></message>
<message><source>Line {number} of {field} needs a name, “{sign}” and a whole value.</source><translation>בשורה {number} בשדה {field} נדרשים שם, „{sign}” וערך מלא.</translation></message>
<message><source>List</source><translation>רשימה</translation></message>
<message><source>List the files that changed this week</source><translation>הצג את הקבצים שהשתנו השבוע</translation></message>
<message><source>Local models…</source><translation>מודלים מקומיים…</translation></message>
<message><source>Local server</source><translation>שרת מקומי</translation></message>
<message><source>Log</source><translation>יומן</translation></message>
<message><source>Looking up {title}</source><translation>מאתר את {title}</translation></message>
<message><source>MB</source><translation>מגה־בייט</translation></message>
<message><source>MCP servers</source><translation>שרתי MCP</translation></message>
<message><source>Make a spreadsheet for a monthly budget</source><translation>הכן גיליון אלקטרוני לתקציב חודשי</translation></message>
<message><source>Make a table of the PDFs with each one's date and subject</source><translation>הכן טבלה של קובצי ה־PDF עם התאריך והנושא של כל אחד</translation></message>
<message><source>Manage connections…</source><translation>ניהול החיבורים…</translation></message>
<message><source>Manage personas…</source><translation>ניהול הדמויות…</translation></message>
<message><source>May or may not have run</source><translation>לא ידוע אם בוצע</translation></message>
<message><source>Memories</source><translation>זיכרונות</translation></message>
<message><source>Memory</source><translation>זיכרון</translation></message>
<message><source>Memory for all chats</source><translation>זיכרון לכל השיחות</translation></message>
<message><source>Memory for the folder {name}</source><translation>זיכרון לתיקייה {name}</translation></message>
<message><source>Message</source><translation>הודעה</translation></message>
<message><source>Message actions</source><translation>פעולות על ההודעה</translation></message>
<message><source>Model</source><translation>מודל</translation></message>
<message><source>Models</source><translation>מודלים</translation></message>
<message><source>Models found on this computer</source><translation>מודלים שנמצאו במחשב הזה</translation></message>
<message><source>Models to run on this computer</source><translation>מודלים להרצה במחשב הזה</translation></message>
<message><source>Most files in a folder</source><translation>מספר קבצים מרבי בתיקייה</translation></message>
<message><source>Moved from {source}</source><translation>הועבר מ־{source}</translation></message>
<message><source>Name</source><translation>שם</translation></message>
<message><source>Name, such as Authorization</source><translation>שם, למשל Authorization</translation></message>
<message><source>Needs a key for the Brave Search API, which is kept in your system’s keyring.</source><translation>נדרש מפתח ל־Brave Search API, והוא נשמר במחזיק המפתחות של המערכת.</translation></message>
<message><source>Needs no key. A query goes to several engines, such as DuckDuckGo and Wikipedia, which may turn it away.</source><translation>אין צורך במפתח. השאילתה נשלחת לכמה מנועים, כמו DuckDuckGo וויקיפדיה, והם עשויים לדחות אותה.</translation></message>
<message><source>Needs sign-in</source><translation>נדרשת כניסה</translation></message>
<message><source>Needs {memory_gb} GB of memory</source><translation>דורש זיכרון של {memory_gb} ג׳יגה־בייט</translation></message>
<message><source>New</source><translation>חדש</translation></message>
<message><source>New chat</source><translation>שיחה חדשה</translation></message>
<message><source>New persona</source><translation>דמות חדשה</translation></message>
<message><source>New server</source><translation>שרת חדש</translation></message>
<message><source>New skill</source><translation>מיומנות חדשה</translation></message>
<message><source>New…</source><translation>חדשה…</translation></message>
<message><source>Next chat</source><translation>השיחה הבאה</translation></message>
<message><source>Next pane</source><translation>החלונית הבאה</translation></message>
<message><source>No arguments</source><translation>אין ארגומנטים</translation></message>
<message><source>No browser could be opened.</source><translation>לא ניתן לפתוח דפדפן.</translation></message>
<message><source>No folder</source><translation>ללא תיקייה</translation></message>
<message><source>No folder has been added yet.</source><translation>עדיין לא נוספה תיקייה.</translation></message>
<message><source>No folder has been opened yet</source><translation>עדיין לא נפתחה תיקייה</translation></message>
<message><source>No key and no account. Your chats stay here.</source><translation>בלי מפתח ובלי חשבון. השיחות שלך נשארות כאן.</translation></message>
<message><source>No matches</source><translation>אין התאמות</translation></message>
<message><source>No results for “{query}”.</source><translation>אין תוצאות עבור „{query}”.</translation></message>
<message><source>No sandbox</source><translation>אין ארגז חול</translation></message>
<message><source>No servers yet. An MCP server gives the agent more tools. It asks you before it uses one.</source><translation>אין עדיין שרתים. שרת MCP מוסיף כלים לסוכן. הסוכן שואל לפני שהוא משתמש בהם.</translation></message>
<message><source>No text changes.</source><translation>אין שינויים בטקסט</translation></message>
<message><source>Not allowed</source><translation>אסור</translation></message>
<message><source>Not every file is indexed yet.</source><translation>עדיין לא כל הקבצים באינדקס.</translation></message>
<message><source>Not loaded</source><translation>לא נטענה</translation></message>
<message><source>Not now</source><translation>לא עכשיו</translation></message>
<message><source>Not run</source><translation>לא בוצע</translation></message>
<message><source>Not saved</source><translation>לא נשמר</translation></message>
<message><source>Not saved: {wrong}. Give single names or addresses, with no * or range.</source><translation>לא נשמר: {wrong}. יש לציין שמות או כתובות בודדים, בלי * ובלי טווח.</translation></message>
<message><source>Not started</source><translation>טרם התחיל</translation></message>
<message><source>Nothing has been downloaded.</source><translation>לא הורד דבר.</translation></message>
<message><source>Nothing has been summed up yet.</source><translation>עדיין לא סוכם דבר.</translation></message>
<message><source>Nothing is allowed for good. What you choose under “Always” in an approval is listed here.</source><translation>אין אישורים קבועים. מה שנבחר תחת „תמיד” בבקשת אישור יופיע כאן.</translation></message>
<message><source>Nothing is remembered here yet. Ask the agent to remember something, or write it below.</source><translation>עדיין אין כאן זיכרונות. אפשר לבקש מהסוכן לזכור משהו, או לכתוב אותו למטה.</translation></message>
<message><source>Nothing matches.</source><translation>אין התאמות.</translation></message>
<message><source>Nothing was found.</source><translation>לא נמצא דבר.</translation></message>
<message><source>Nothing was summed up.</source><translation>לא סוכם דבר.</translation></message>
<message><source>Now using {model}.</source><translation>המודל הוא עכשיו {model}.</translation></message>
<message><source>Number</source><translation>מספר</translation></message>
<message><source>Off</source><translation>כבוי</translation></message>
<message><source>Older</source><translation>ישנות יותר</translation></message>
<message><source>On disk: {engine} for llama.cpp.</source><translation>בדיסק: {engine} ל־llama.cpp.</translation></message>
<message><source>On disk: {models} for downloaded models and {engine} for llama.cpp.</source><translation>בדיסק: {models} למודלים שהורדו ו־{engine} ל־llama.cpp.</translation></message>
<message><source>On disk: {models} for downloaded models.</source><translation>בדיסק: {models} למודלים שהורדו.</translation></message>
<message><source>On this computer</source><translation>במחשב הזה</translation></message>
<message><source>Only if the server needs one</source><translation>רק אם השרת דורש מפתח</translation></message>
<message><source>Only these: a, b (optional)</source><translation>רק אלה: א, ב (לא חובה)</translation></message>
<message><source>Open</source><translation>פתיחה</translation></message>
<message><source>Open its SKILL.md in your editor</source><translation>פתיחת קובץ SKILL.md שלה בעורך</translation></message>
<message><source>Open settings</source><translation>פתיחת ההגדרות</translation></message>
<message><source>Open the file</source><translation>פתיחת הקובץ</translation></message>
<message><source>Optional, one a line: {example}</source><translation>לא חובה, אחד בכל שורה: {example}</translation></message>
<message><source>Or connect a provider</source><translation>או חיבור לספק</translation></message>
<message><source>Other folders of skills</source><translation>תיקיות מיומנויות נוספות</translation></message>
<message><source>Other tools</source><translation>כלים אחרים</translation></message>
<message><source>Other tools by name, with commas between</source><translation>שמות של כלים אחרים, מופרדים בפסיקים</translation></message>
<message><source>Output</source><translation>פלט</translation></message>
<message><source>Output of the background command</source><translation>הפלט של פקודת הרקע</translation></message>
<message><source>Packed skills (*.zip *.skill)</source><translation>מיומנויות ארוזות (*.zip *.skill)</translation></message>
<message><source>Parameter's description</source><translation>תיאור הפרמטר</translation></message>
<message><source>Parameter's name</source><translation>שם הפרמטר</translation></message>
<message><source>Parameters</source><translation>פרמטרים</translation></message>
<message><source>Passages found</source><translation>הקטעים שנמצאו</translation></message>
<message><source>Paste</source><translation>הדבקה</translation></message>
<message><source>Paste a key to replace the one given before</source><translation>הדבקת מפתח תחליף את הקודם</translation></message>
<message><source>Paste a key to save or replace it</source><translation>הדבקת מפתח תשמור או תחליף אותו</translation></message>
<message><source>Paste your key</source><translation>כאן מדביקים את המפתח</translation></message>
<message><source>Pasted text ({size})</source><translation>טקסט שהודבק ({size})</translation></message>
<message><source>Paused before it was finished</source><translation>הושהה לפני הסיום</translation></message>
<message><source>Permissions</source><translation>הרשאות</translation></message>
<message><source>Persona</source><translation>דמות</translation></message>
<message><source>Personas</source><translation>דמויות</translation></message>
<message><source>Pick a GGUF file…</source><translation>בחירת קובץ GGUF…</translation></message>
<message><source>Pick a model</source><translation>בחירת מודל</translation></message>
<message><source>Pin</source><translation>הצמדה</translation></message>
<message><source>Pin or unpin this chat</source><translation>הצמדה או ביטול הצמדה של השיחה</translation></message>
<message><source>Pinned</source><translation>מוצמדות</translation></message>
<message><source>Plan: {done} of {total} done</source><translation>תוכנית: הושלמו {done} מתוך {total}</translation></message>
<message><source>Preparing to use {tool}…</source><translation>מתכונן להשתמש ב־{tool}…</translation></message>
<message><source>Previous 30 days</source><translation>30 הימים האחרונים</translation></message>
<message><source>Previous 7 days</source><translation>7 הימים האחרונים</translation></message>
<message><source>Previous chat</source><translation>השיחה הקודמת</translation></message>
<message><source>Previous pane</source><translation>החלונית הקודמת</translation></message>
<message><source>Programs run as you, outside the sandbox. Import only those that you trust.</source><translation>התוכנות רצות בהרשאות שלך, מחוץ לארגז החול. יש לייבא רק תוכנות מהימנות.</translation></message>
<message><source>Prompt</source><translation>הנחיה</translation></message>
<message><source>Proposals</source><translation>הצעות</translation></message>
<message><source>Propose memories and skills when a chat goes idle</source><translation>להציע זיכרונות ומיומנויות כשהשיחה אינה פעילה</translation></message>
<message><source>Proposed skill</source><translation>מיומנות מוצעת</translation></message>
<message><source>Protocol</source><translation>פרוטוקול</translation></message>
<message><source>Provider</source><translation>ספק</translation></message>
<message><source>Public search engines</source><translation>מנועי חיפוש ציבוריים</translation></message>
<message><source>Queued</source><translation>בהמתנה</translation></message>
<message><source>Quit</source><translation>יציאה</translation></message>
<message><source>Raise the cap…</source><translation>העלאת התקרה…</translation></message>
<message><source>Read files in {folder}</source><translation>קריאת קבצים ב־{folder}</translation></message>
<message><source>Read new and changed files</source><translation>קריאת קבצים חדשים וקבצים שהשתנו</translation></message>
<message><source>Read only</source><translation>קריאה בלבד</translation></message>
<message><source>Read or correct</source><translation>קריאה או תיקון</translation></message>
<message><source>Read the key from an environment variable</source><translation>קריאת המפתח ממשתנה סביבה</translation></message>
<message><source>Read the whole skill before you accept it</source><translation>כדאי לקרוא את כל המיומנות לפני שמקבלים אותה</translation></message>
<message><source>Reading the attachments…</source><translation>קורא את הקבצים המצורפים…</translation></message>
<message><source>Reading {name}</source><translation>קורא את {name}</translation></message>
<message><source>Read…</source><translation>קריאה…</translation></message>
<message><source>Reason for declining</source><translation>סיבת הדחייה</translation></message>
<message><source>Reason, if you decline (the agent reads it)</source><translation>סיבה, במקרה של דחייה (הסוכן יקרא אותה)</translation></message>
<message><source>Reasoning</source><translation>תהליך החשיבה</translation></message>
<message><source>Reconnect</source><translation>חיבור מחדש</translation></message>
<message><source>Redo</source><translation>ביצוע מחדש</translation></message>
<message><source>Redo all</source><translation>ביצוע הכול מחדש</translation></message>
<message><source>Redo the undone changes</source><translation>ביצוע מחדש של השינויים שבוטלו</translation></message>
<message><source>Redo this file</source><translation>ביצוע מחדש בקובץ הזה</translation></message>
<message><source>Redo this folder</source><translation>ביצוע מחדש בתיקייה הזו</translation></message>
<message><source>Redo typing</source><translation>הקלדה מחדש</translation></message>
<message><source>Redoing…</source><translation>מבצע מחדש…</translation></message>
<message><source>Remembered about you: {memory}</source><translation>נשמר בזיכרון עליך: {memory}</translation></message>
<message><source>Remembered for this folder: {memory}</source><translation>נשמר בזיכרון לתיקייה הזו: {memory}</translation></message>
<message><source>Remove</source><translation>הסרה</translation></message>
<message><source>Remove all</source><translation>הסרת הכול</translation></message>
<message><source>Remove llama.cpp</source><translation>הסרת llama.cpp</translation></message>
<message><source>Remove the model</source><translation>הסרת המודל</translation></message>
<message><source>Remove the server</source><translation>הסרת השרת</translation></message>
<message><source>Remove this header</source><translation>הסרת הכותרת הזו</translation></message>
<message><source>Remove this parameter</source><translation>הסרת הפרמטר הזה</translation></message>
<message><source>Remove {name}</source><translation>הסרת {name}</translation></message>
<message><source>Remove {name}, with its secrets, its sign-in and what you allowed it for good?</source><translation>להסיר את {name}, עם הסודות, פרטי הכניסה והאישורים הקבועים שלו?</translation></message>
<message><source>Removed {name} from the list. The file is still there.</source><translation>{name} הוסר מהרשימה. הקובץ נשאר במקומו.</translation></message>
<message><source>Removed {name}.</source><translation>{name} הוסר.</translation></message>
<message><source>Removed {title}.</source><translation>{title} הוסר.</translation></message>
<message><source>Rename</source><translation>שינוי שם</translation></message>
<message><source>Rename the chat</source><translation>שינוי שם השיחה</translation></message>
<message><source>Rename this chat…</source><translation>שינוי שם השיחה הזו…</translation></message>
<message><source>Rename…</source><translation>שינוי שם…</translation></message>
<message><source>Replace my changes too</source><translation>להחליף גם את השינויים שלי</translation></message>
<message><source>Reply: {text}</source><translation>תשובה: {text}</translation></message>
<message><source>Required</source><translation>חובה</translation></message>
<message><source>Reset</source><translation>איפוס</translation></message>
<message><source>Reset the persona</source><translation>איפוס הדמות</translation></message>
<message><source>Reset…</source><translation>איפוס…</translation></message>
<message><source>Result</source><translation>תוצאה</translation></message>
<message><source>Resume</source><translation>המשך</translation></message>
<message><source>Retry</source><translation>ניסיון חוזר</translation></message>
<message><source>Retry from here</source><translation>ניסיון חוזר מכאן</translation></message>
<message><source>Retry the last message</source><translation>ניסיון חוזר להודעה האחרונה</translation></message>
<message><source>Review</source><translation>עיון</translation></message>
<message><source>Review the last changes…</source><translation>עיון בשינויים האחרונים…</translation></message>
<message><source>Review the waiting approval</source><translation>עיון בבקשת האישור הממתינה</translation></message>
<message><source>Review…</source><translation>עיון…</translation></message>
<message><source>Run a command</source><translation>הרצת פקודה</translation></message>
<message><source>Run a model on this computer</source><translation>הרצת מודל במחשב הזה</translation></message>
<message><source>Run a model on this computer…</source><translation>הרצת מודל במחשב הזה…</translation></message>
<message><source>Run {command} ({access})</source><translation>הרצת {command} ({access})</translation></message>
<message><source>Running</source><translation>רץ</translation></message>
<message><source>Runs in {folder}</source><translation>ההרצה בתיקייה {folder}</translation></message>
<message><source>Sample value</source><translation>ערך לדוגמה</translation></message>
<message><source>Sample value for Test</source><translation>ערך לדוגמה לבדיקה</translation></message>
<message><source>Sandbox: {kind}</source><translation>ארגז חול: {kind}</translation></message>
<message><source>Save</source><translation>שמירה</translation></message>
<message><source>Save and start</source><translation>שמירה והפעלה</translation></message>
<message><source>Save the correction</source><translation>שמירת התיקון</translation></message>
<message><source>Saved.</source><translation>נשמר.</translation></message>
<message><source>Saved. The model gets it with the next message.</source><translation>נשמר. המודל יקבל אותו עם ההודעה הבאה.</translation></message>
<message><source>Saving a checkpoint…</source><translation>שומר נקודת שחזור…</translation></message>
<message><source>Saving. Your system may ask you to unlock its keyring.</source><translation>בשמירה. ייתכן שהמערכת תבקש לפתוח את מחזיק המפתחות.</translation></message>
<message><source>Say what to try instead, or let it carry on.</source><translation>אפשר לומר מה לנסות במקום, או לתת לו להמשיך.</translation></message>
<message><source>Search</source><translation>חיפוש</translation></message>
<message><source>Search all chats…</source><translation>חיפוש בכל השיחות…</translation></message>
<message><source>Search chats</source><translation>חיפוש בשיחות</translation></message>
<message><source>Search for “{test_query}”</source><translation>חיפוש „{test_query}”</translation></message>
<message><source>Search models</source><translation>חיפוש מודלים</translation></message>
<message><source>Search results</source><translation>תוצאות החיפוש</translation></message>
<message><source>Search the web and read pages that you or a search gave</source><translation>חיפוש באינטרנט וקריאת דפים שהגיעו ממך או מחיפוש</translation></message>
<message><source>Search with</source><translation>חיפוש באמצעות</translation></message>
<message><source>Search, or type a model's name</source><translation>חיפוש, או הקלדת שם של מודל</translation></message>
<message><source>Searching…</source><translation>בחיפוש…</translation></message>
<message><source>Secret headers</source><translation>כותרות סודיות</translation></message>
<message><source>Secret value</source><translation>ערך סודי</translation></message>
<message><source>Select all</source><translation>בחירת הכול</translation></message>
<message><source>Send</source><translation>שליחה</translation></message>
<message><source>Send (Enter)</source><translation>שליחה (Enter)</translation></message>
<message><source>Send a message instead of approving</source><translation>אפשר לשלוח הודעה במקום לאשר</translation></message>
<message><source>Servers in this file</source><translation>השרתים בקובץ הזה</translation></message>
<message><source>Setting up</source><translation>בהכנה</translation></message>
<message><source>Settings</source><translation>הגדרות</translation></message>
<message><source>Settings pages</source><translation>דפי ההגדרות</translation></message>
<message><source>Settings…</source><translation>הגדרות…</translation></message>
<message><source>Sheet</source><translation>גיליון</translation></message>
<message><source>Should later chats follow these instructions?</source><translation>האם השיחות הבאות יפעלו לפי ההוראות האלה?</translation></message>
<message><source>Show</source><translation>הצגה</translation></message>
<message numerus="yes"><source>Show all {n} characters</source><translation><numerusform>הצגת התו</numerusform><numerusform>הצגת כל {n} התווים</numerusform></translation></message>
<message><source>Show fewer</source><translation>הצגת פחות</translation></message>
<message><source>Show in folder</source><translation>הצגה בתיקייה</translation></message>
<message><source>Show less</source><translation>הצגת פחות</translation></message>
<message><source>Show or compact the context…</source><translation>הצגה או דחיסה של ההקשר…</translation></message>
<message><source>Show or hide the activity log</source><translation>הצגה או הסתרה של יומן הפעילות</translation></message>
<message><source>Show or hide the list of chats</source><translation>הצגה או הסתרה של רשימת השיחות</translation></message>
<message numerus="yes"><source>Show {n} more</source><translation><numerusform>הצגת עוד אחד</numerusform><numerusform>הצגת עוד {n}</numerusform></translation></message>
<message><source>Sign in</source><translation>כניסה</translation></message>
<message><source>Sign out</source><translation>יציאה מהחשבון</translation></message>
<message><source>Signing in…</source><translation>בכניסה…</translation></message>
<message><source>Skill {name}</source><translation>המיומנות {name}</translation></message>
<message><source>Skills</source><translation>מיומנויות</translation></message>
<message><source>Skills steer the agent. Trust them only if you know where they came from.</source><translation>מיומנויות מכוונות את הסוכן. יש לסמוך עליהן רק אם מקורן ידוע לך.</translation></message>
<message><source>Some programs read a password or a setting from an environment variable. Commands get only harmless ones. If the agent says that one is missing, allow it here. The model may then see its value.</source><translation>יש תוכניות שקוראות סיסמה או הגדרה ממשתנה סביבה. פקודות מקבלות רק משתנים שאינם מזיקים. אם הסוכן אומר שאחד חסר, אפשר לאשר אותו כאן. המודל יוכל אז לראות את ערכו.</translation></message>
<message><source>Something went wrong in the app ({kind}). Try again.</source><translation>משהו השתבש ביישום ({kind}). יש לנסות שוב.</translation></message>
<message><source>Something went wrong in the app.</source><translation>משהו השתבש ביישום.</translation></message>
<message><source>Sort the pictures into folders by month</source><translation>מיין את התמונות לתיקיות לפי חודש</translation></message>
<message><source>Sources</source><translation>מקורות</translation></message>
<message><source>Start</source><translation>התחלה</translation></message>
<message><source>Starting…</source><translation>בהפעלה…</translation></message>
<message><source>Step {number}: {tokens}</source><translation>צעד {number}: {tokens}</translation></message>
<message><source>Steps in a turn</source><translation>צעדים בתור</translation></message>
<message><source>Stop</source><translation>עצירה</translation></message>
<message><source>Stop (Esc)</source><translation>עצירה (Esc)</translation></message>
<message><source>Stopped</source><translation>נעצר</translation></message>
<message><source>Stopped. The call may have taken effect.</source><translation>נעצר. ייתכן שהקריאה כבר בוצעה.</translation></message>
<message><source>Sub-agent: {doing}</source><translation>סוכן משנה: {doing}</translation></message>
<message><source>Summarise {name} and point out anything odd</source><translation>סכם את {name} והצבע על כל דבר חריג</translation></message>
<message><source>Summarise {name} in five points</source><translation>סכם את {name} בחמש נקודות</translation></message>
<message><source>Summary</source><translation>סיכום</translation></message>
<message><source>Switch this folder to Auto: ask only about what undo and the sandbox do not cover</source><translation>העברת התיקייה למצב אוטומטי: לשאול רק על מה שהביטול וארגז החול אינם מכסים</translation></message>
<message><source>System theme</source><translation>ערכת הנושא של המערכת</translation></message>
<message><source>Take back to edit</source><translation>החזרה לעריכה</translation></message>
<message><source>Tell me what is in this folder</source><translation>ספר לי מה יש בתיקייה הזו</translation></message>
<message><source>Temperature</source><translation>טמפרטורה</translation></message>
<message><source>Test</source><translation>בדיקה</translation></message>
<message><source>Test connection</source><translation>בדיקת החיבור</translation></message>
<message><source>Test really calls the URL, with the sample values.</source><translation>הבדיקה פונה לכתובת באמת, עם הערכים לדוגמה.</translation></message>
<message><source>Test to list the models, or type a name</source><translation>בדיקת החיבור תציג את המודלים, ואפשר גם להקליד שם</translation></message>
<message><source>Testing…</source><translation>בבדיקה…</translation></message>
<message><source>Text</source><translation>טקסט</translation></message>
<message><source>That picture could not be read.</source><translation>לא ניתן לקרוא את התמונה הזו.</translation></message>
<message><source>That text is too long to paste: the limit is {limit} characters. Save it as a file and attach that instead.</source><translation>הטקסט ארוך מכדי להדביק אותו: המגבלה היא {limit} תווים. יש לשמור אותו כקובץ ולצרף את הקובץ.</translation></message>
<message><source>The account is out of credit.</source><translation>היתרה בחשבון נגמרה.</translation></message>
<message><source>The agent asks to</source><translation>הסוכן מבקש אישור</translation></message>
<message><source>The agent fetches nothing from this computer or a private network, except from these hosts. Separate them with commas. One without a port is allowed on every port.</source><translation>הסוכן אינו טוען דבר מהמחשב הזה או מרשת פרטית, מלבד מהמארחים האלה. יש להפריד ביניהם בפסיקים. מארח בלי פורט מותר בכל הפורטים.</translation></message>
<message><source>The agent is still working in this chat. Stop it first.</source><translation>הסוכן עדיין עובד בשיחה הזו. יש לעצור אותו קודם.</translation></message>
<message><source>The agent is stopped first.</source><translation>הסוכן ייעצר קודם.</translation></message>
<message><source>The agent picks a skill when it fits the job. To pick one yourself, type / in a chat.</source><translation>הסוכן בוחר מיומנות כשהיא מתאימה למשימה. כדי לבחור בעצמך, מקלידים / בשיחה.</translation></message>
<message><source>The agent searches the documents in these folders, and names its sources. The index stays on this computer: the model is sent only the passages that a search finds.</source><translation>הסוכן מחפש במסמכים שבתיקיות האלה ומציין את מקורותיו. האינדקס נשאר במחשב הזה: למודל נשלחים רק הקטעים שנמצאו בחיפוש.</translation></message>
<message numerus="yes"><source>The answer and {n} later messages of yours leave this chat. To keep them, fork instead.</source><translation><numerusform>התשובה ועוד הודעה מאוחרת אחת שלך יוסרו מהשיחה. כדי לשמור אותן, אפשר לפצל במקום זאת.</numerusform><numerusform>התשובה ועוד {n} הודעות מאוחרות שלך יוסרו מהשיחה. כדי לשמור אותן, אפשר לפצל במקום זאת.</numerusform></translation></message>
<message><source>The answer to this message is replaced.</source><translation>התשובה להודעה הזו תוחלף.</translation></message>
<message><source>The chat is too long for this model.</source><translation>השיחה ארוכה מדי למודל הזה.</translation></message>
<message><source>The chat's own</source><translation>המודל של השיחה</translation></message>
<message><source>The command has a quotation mark that is not closed.</source><translation>בפקודה יש מירכאות שלא נסגרו.</translation></message>
<message><source>The connection or its key is missing.</source><translation>החיבור או המפתח שלו חסרים.</translation></message>
<message><source>The diagnostics are on the clipboard.</source><translation>נתוני האבחון הועתקו ללוח.</translation></message>
<message><source>The earlier conversation was summed up</source><translation>תחילת השיחה סוכמה</translation></message>
<message><source>The error ({kind}) was written to the log. Your chats are saved as they happen, and you can carry on. If the window behaves oddly, restart it.</source><translation>השגיאה ({kind}) נרשמה ביומן. השיחות שלך נשמרות תוך כדי, ואפשר להמשיך. אם החלון מתנהג מוזר, כדאי להפעיל אותו מחדש.</translation></message>
<message><source>The first model also installs llama.cpp (MIT licence) and its libraries from conda-forge: about {download_bytes}, and {installed_bytes} on disk.</source><translation>עם המודל הראשון מותקנים גם llama.cpp (ברישיון MIT) והספריות שלו מ־conda-forge: הורדה של כ־{download_bytes}, ו־{installed_bytes} בדיסק.</translation></message>
<message><source>The folder and its files stay as they are</source><translation>התיקייה והקבצים שבה נשארים כפי שהם</translation></message>
<message><source>The folder to work in</source><translation>התיקייה לעבודה</translation></message>
<message><source>The instructions</source><translation>ההוראות</translation></message>
<message><source>The key is forgotten.</source><translation>המפתח נמחק.</translation></message>
<message><source>The key is saved.</source><translation>המפתח נשמר.</translation></message>
<message><source>The key was refused.</source><translation>המפתח נדחה.</translation></message>
<message><source>The memory's text</source><translation>תוכן הזיכרון</translation></message>
<message><source>The message is empty.</source><translation>ההודעה ריקה.</translation></message>
<message><source>The model on this computer could not answer.</source><translation>המודל שבמחשב הזה לא הצליח לענות.</translation></message>
<message><source>The model was warned that it is repeating itself</source><translation>המודל הוזהר שהוא חוזר על עצמו</translation></message>
<message><source>The model wrote these instructions. Accept them only if later chats may follow them.</source><translation>המודל כתב את ההוראות האלה. יש לקבל אותן רק אם מותר לשיחות הבאות לפעול לפיהן.</translation></message>
<message><source>The model's own, or 0 to {hottest}</source><translation>לפי המודל, או מ־0 עד {hottest}</translation></message>
<message><source>The model’s provider</source><translation>הספק של המודל</translation></message>
<message><source>The persona is now {name}</source><translation>הדמות היא עכשיו {name}</translation></message>
<message><source>The plan</source><translation>התוכנית</translation></message>
<message><source>The program runs as you, outside the sandbox, whenever Desktop Agent does. Variables are kept in the keyring, so put secrets there and not in the command.</source><translation>התוכנה רצה בהרשאות שלך, מחוץ לארגז החול, בכל פעם ש־Desktop Agent פועל. המשתנים נשמרים במחזיק המפתחות, ולכן מקומם של סודות שם ולא בפקודה.</translation></message>
<message><source>The reply</source><translation>התשובה</translation></message>
<message><source>The reply broke off.</source><translation>התשובה נקטעה.</translation></message>
<message><source>The reply is not complete.</source><translation>התשובה אינה שלמה.</translation></message>
<message><source>The server answered {status_line}.</source><translation>השרת ענה {status_line}.</translation></message>
<message><source>The server could not be reached.</source><translation>לא ניתן להגיע לשרת.</translation></message>
<message><source>The server did not answer within {seconds} seconds.</source><translation>השרת לא ענה בתוך {seconds} שניות.</translation></message>
<message><source>The server does not have this model.</source><translation>המודל הזה אינו קיים בשרת.</translation></message>
<message><source>The server failed.</source><translation>השרת נכשל.</translation></message>
<message><source>The server refused the earlier reasoning.</source><translation>השרת דחה את תהליך החשיבה הקודם.</translation></message>
<message><source>The server refused the request.</source><translation>השרת דחה את הבקשה.</translation></message>
<message><source>The server's log</source><translation>יומן השרת</translation></message>
<message><source>The service asks you to wait.</source><translation>השירות מבקש להמתין.</translation></message>
<message><source>The skill {name} is active</source><translation>המיומנות {name} פעילה</translation></message>
<message><source>The skill {name} is no longer active</source><translation>המיומנות {name} כבר אינה פעילה</translation></message>
<message><source>The skill's text</source><translation>תוכן המיומנות</translation></message>
<message><source>The skills of this folder</source><translation>המיומנויות של התיקייה הזו</translation></message>
<message><source>The start of the first message</source><translation>תחילת ההודעה הראשונה</translation></message>
<message><source>The steps, as you would explain them to a colleague.</source><translation>השלבים, כמו בהסבר לעמית.</translation></message>
<message><source>The time-out must be a number of seconds, from 0.1 to {longest_timeout}.</source><translation>זמן ההמתנה צריך להיות מספר שניות, מ־0.1 עד {longest_timeout}.</translation></message>
<message><source>The trash would not take what was removed or replaced, so it is in the folder {folder}: {names}</source><translation>סל המחזור לא קיבל את מה שהוסר או הוחלף, ולכן הוא נמצא בתיקייה {folder}: {names}</translation></message>
<message><source>The turn did not finish.</source><translation>התור לא הושלם.</translation></message>
<message><source>The variable's name</source><translation>שם המשתנה</translation></message>
<message><source>There are none.</source><translation>אין כאלה.</translation></message>
<message><source>There is no text to compare.</source><translation>אין טקסט להשוואה.</translation></message>
<message><source>There may be more to do.</source><translation>ייתכן שנשאר עוד מה לעשות.</translation></message>
<message><source>These go ahead without asking. Remove one, and the agent asks again.</source><translation>הפעולות האלה מתבצעות בלי לשאול. אחרי הסרה, הסוכן ישאל שוב.</translation></message>
<message><source>They are not followed until you have read and accepted them.</source><translation>הן לא יבוצעו עד לקריאתן ולאישורן.</translation></message>
<message><source>They name the versions, the kinds of settings in use and where errors happened. They hold no keys and no text of your chats.</source><translation>הם מפרטים את הגרסאות, את סוגי ההגדרות שבשימוש והיכן אירעו שגיאות. אין בהם מפתחות או טקסט מהשיחות שלך.</translation></message>
<message><source>Thinking…</source><translation>חושב…</translation></message>
<message><source>This chat has been deleted.</source><translation>השיחה הזו נמחקה.</translation></message>
<message><source>This chat is busy. Try again in a moment.</source><translation>השיחה הזו עסוקה. יש לנסות שוב בעוד רגע.</translation></message>
<message><source>This chat: {cost}</source><translation>השיחה הזו: {cost}</translation></message>
<message><source>This costs one more request to the chat's model each time. Nothing is kept unless you accept it.</source><translation>העלות היא בקשה נוספת למודל של השיחה בכל פעם. דבר אינו נשמר בלי אישורך.</translation></message>
<message><source>This costs one short request for each new chat.</source><translation>העלות היא בקשה קצרה אחת לכל שיחה חדשה.</translation></message>
<message><source>This deletes {name} and any webhooks in its file, for good.</source><translation>הדמות {name} וכלי ה־Webhook שבקובץ שלה יימחקו לצמיתות.</translation></message>
<message><source>This deletes {name} and its secret headers, for good.</source><translation>הכלי {name} והכותרות הסודיות שלו יימחקו לצמיתות.</translation></message>
<message numerus="yes"><source>This deletes {n} memories, and cannot be undone.</source><translation><numerusform>זיכרון אחד יימחק, ואי אפשר לבטל זאת.</numerusform><numerusform>{n} זיכרונות יימחקו, ואי אפשר לבטל זאת.</numerusform></translation></message>
<message><source>This drops your changes to {name}, and brings back the built-in one.</source><translation>השינויים שלך ב־{name} יימחקו, והדמות המובנית תחזור.</translation></message>
<message><source>This file is not text.</source><translation>הקובץ הזה אינו טקסט.</translation></message>
<message><source>This folder</source><translation>התיקייה הזו</translation></message>
<message numerus="yes"><source>This folder has {n} skills: {listed}</source><translation><numerusform>בתיקייה הזו יש מיומנות אחת: {listed}</numerusform><numerusform>בתיקייה הזו יש {n} מיומנויות: {listed}</numerusform></translation></message>
<message><source>This folder is too broad to keep checkpoints of, so what commands change in it cannot be undone, and each one asks first. Choose the smaller folder that the job is in.</source><translation>התיקייה הזו רחבה מדי לשמירת נקודות שחזור, ולכן אי אפשר לבטל את מה שפקודות משנות בה, וכל פקודה דורשת אישור. כדאי לבחור את התיקייה הקטנה יותר שבה המשימה.</translation></message>
<message><source>This turn reached its cap on cost. Continue lets it spend as much again.</source><translation>התור הזה הגיע לתקרת העלות שלו. „המשך” מאפשר לו להוציא שוב אותו סכום.</translation></message>
<message><source>This turn reached its cap on requests. Continue lets it make as many again.</source><translation>התור הזה הגיע לתקרת הבקשות שלו. „המשך” מאפשר לו לשלוח שוב אותה כמות.</translation></message>
<message><source>Tick a whole toolset, or single tools under it.</source><translation>אפשר לסמן ערכה שלמה, או כלים בודדים מתוכה.</translation></message>
<message><source>Tidy this folder into subfolders by topic</source><translation>סדר את התיקייה הזו בתיקיות משנה לפי נושא</translation></message>
<message><source>Time-out</source><translation>זמן המתנה</translation></message>
<message><source>Time-out in seconds</source><translation>זמן המתנה בשניות</translation></message>
<message><source>Title</source><translation>כותרת</translation></message>
<message><source>Today</source><translation>היום</translation></message>
<message><source>Today's cap on cost is reached. Raise it to go on today.</source><translation>תקרת העלות להיום מוצתה. יש להעלות אותה כדי להמשיך היום.</translation></message>
<message><source>Today's cap on messages is reached. Raise it to go on today.</source><translation>תקרת ההודעות להיום מוצתה. יש להעלות אותה כדי להמשיך היום.</translation></message>
<message><source>Today: {cost}</source><translation>היום: {cost}</translation></message>
<message><source>Today: {cost}, {messages}</source><translation>היום: {cost}, {messages}</translation></message>
<message><source>Tool activity</source><translation>פעילות הכלים</translation></message>
<message><source>Tools</source><translation>כלים</translation></message>
<message><source>Total space</source><translation>נפח כולל</translation></message>
<message><source>True or false</source><translation>אמת או שקר</translation></message>
<message><source>Trust</source><translation>לסמוך</translation></message>
<message><source>Trusted workspace</source><translation>סביבת עבודה מהימנה</translation></message>
<message><source>Try a search</source><translation>חיפוש לניסיון</translation></message>
<message><source>Try again</source><translation>ניסיון חוזר</translation></message>
<message><source>Try again from here</source><translation>ניסיון חוזר מכאן</translation></message>
<message><source>Try this name on {server}</source><translation>לנסות את השם הזה ב־{server}</translation></message>
<message><source>Trying again in {seconds} s (attempt {attempt} of {attempts}). {reason}</source><translation>ניסיון נוסף בעוד {seconds} שנ׳ (ניסיון {attempt} מתוך {attempts}). {reason}</translation></message>
<message><source>Type</source><translation>סוג</translation></message>
<message><source>Type a command, a setting or a chat's title</source><translation>פקודה, הגדרה או כותרת של שיחה</translation></message>
<message><source>Type a value to set or replace it</source><translation>הקלדת ערך תקבע או תחליף אותו</translation></message>
<message><source>URL</source><translation>כתובת</translation></message>
<message><source>US dollars for a million tokens, in place of any built-in price. Enter 0 if it is free.</source><translation>דולרים למיליון טוקנים, במקום המחיר המובנה. אם הוא בחינם, יש להזין 0.</translation></message>
<message><source>Undo</source><translation>ביטול שינויים</translation></message>
<message><source>Undo all</source><translation>ביטול כל השינויים</translation></message>
<message><source>Undo the last changes to files</source><translation>ביטול השינויים האחרונים בקבצים</translation></message>
<message numerus="yes"><source>Undo this and {n} later turns</source><translation><numerusform>ביטול התור הזה והתור שאחריו</numerusform><numerusform>ביטול התור הזה ו־{n} התורות שאחריו</numerusform></translation></message>
<message><source>Undo this file</source><translation>ביטול בקובץ הזה</translation></message>
<message><source>Undo this folder</source><translation>ביטול בתיקייה הזו</translation></message>
<message><source>Undo typing</source><translation>ביטול ההקלדה</translation></message>
<message><source>Undoing…</source><translation>מבטל…</translation></message>
<message><source>Undone</source><translation>בוטל</translation></message>
<message><source>Unpin</source><translation>ביטול ההצמדה</translation></message>
<message><source>Until this turn ends, do not ask again to {action}</source><translation>עד סוף התור הזה, לא לבקש שוב אישור {action}</translation></message>
<message numerus="yes"><source>Up to date, with {n} documents.</source><translation><numerusform>מעודכן, עם מסמך אחד.</numerusform><numerusform>מעודכן, עם {n} מסמכים.</numerusform></translation></message>
<message><source>Update</source><translation>עדכון</translation></message>
<message><source>Use</source><translation>שימוש</translation></message>
<message><source>Use this server</source><translation>שימוש בשרת הזה</translation></message>
<message><source>Use this skill</source><translation>שימוש במיומנות הזו</translation></message>
<message><source>Use when I ask for my weekly report.</source><translation>כשאבקש את הדוח השבועי שלי.</translation></message>
<message><source>Use {tool}</source><translation>שימוש ב־{tool}</translation></message>
<message><source>Use {tool} of {server}</source><translation>שימוש ב־{tool} של {server}</translation></message>
<message><source>Using {name}, with a window of {window} tokens.</source><translation>המודל {name} בשימוש, עם חלון של {window} טוקנים.</translation></message>
<message><source>Using {name}.</source><translation>המודל {name} בשימוש.</translation></message>
<message><source>Variable</source><translation>משתנה</translation></message>
<message><source>Variables</source><translation>משתנים</translation></message>
<message><source>Virtual environments and tagged caches are left out too, since they can be rebuilt. The agent asks before it touches anything else past these limits. The latest changes in a folder never go for their age.</source><translation>גם סביבות וירטואליות ומטמונים מסומנים אינם נכללים, כי אפשר לבנות אותם מחדש. הסוכן שואל לפני שהוא נוגע בכל דבר אחר שחורג מהמגבלות האלה. השינויים האחרונים בתיקייה לעולם אינם נמחקים בגלל גילם.</translation></message>
<message><source>Waiting for approval</source><translation>ממתין לאישור</translation></message>
<message><source>Waiting for the model…</source><translation>ממתין למודל…</translation></message>
<message><source>Waiting for your approval</source><translation>ממתין לאישורך</translation></message>
<message><source>Waiting for your approval: {title}</source><translation>ממתין לאישורך: {title}</translation></message>
<message><source>Waiting for your approval: {title} (and {more} more)</source><translation>ממתין לאישורך: {title} (ועוד {more})</translation></message>
<message><source>Web tools, webhooks and MCP servers still ask before they send anything, unless you have allowed them.</source><translation>כלי אינטרנט, כלי Webhook ושרתי MCP עדיין שואלים לפני שהם שולחים משהו, אלא אם אישרת אותם.</translation></message>
<message><source>Webhooks</source><translation>כלי Webhook</translation></message>
<message><source>Welcome to Desktop Agent</source><translation>ברוכים הבאים ל־Desktop Agent</translation></message>
<message><source>What is indexed so far is kept</source><translation>מה שכבר נוסף לאינדקס נשמר</translation></message>
<message><source>What it does, so that the model knows when to use it</source><translation>מה הכלי עושה, כדי שהמודל ידע מתי להשתמש בו</translation></message>
<message><source>What it is, for the model</source><translation>מה הוא, עבור המודל</translation></message>
<message><source>What shall we do in {folder}?</source><translation>מה נעשה ב־{folder}?</translation></message>
<message><source>What shall we work on?</source><translation>על מה נעבוד?</translation></message>
<message><source>What was removed or replaced is in the trash, in case it was your own work: {names}</source><translation>מה שהוסר או הוחלף נמצא בסל המחזור, למקרה שזו הייתה העבודה שלך: {names}</translation></message>
<message><source>What was removed or replaced is in the trash, in the folder “{folder}”: {names}</source><translation>מה שהוסר או הוחלף נמצא בסל המחזור, בתיקייה „{folder}”: {names}</translation></message>
<message><source>What will run</source><translation>מה שיורץ</translation></message>
<message><source>What {name} runs</source><translation>מה ש־{name} מריץ</translation></message>
<message><source>When to use it</source><translation>מתי להשתמש בה</translation></message>
<message><source>Who it is and how it works. Empty is the usual assistant.</source><translation>מי הדמות ואיך היא עובדת. אם ריק, זה העוזר הרגיל.</translation></message>
<message><source>Whole number</source><translation>מספר שלם</translation></message>
<message><source>Whose memories</source><translation>של מי הזיכרונות</translation></message>
<message numerus="yes"><source>With it, {n} messages of yours went word for word.</source><translation><numerusform>יחד איתו נשלחה הודעה אחת שלך, מילה במילה.</numerusform><numerusform>יחד איתו נשלחו {n} הודעות שלך, מילה במילה.</numerusform></translation></message>
<message><source>Working…</source><translation>עובד…</translation></message>
<message><source>Workspace</source><translation>סביבת העבודה</translation></message>
<message><source>Worth keeping from this chat?</source><translation>כדאי לשמור מהשיחה הזו?</translation></message>
<message><source>Write a new memory, or choose one above to change it</source><translation>אפשר לכתוב זיכרון חדש, או לבחור זיכרון למעלה כדי לשנות אותו</translation></message>
<message><source>Write a one-page project plan as a Word document</source><translation>כתוב תוכנית פרויקט של עמוד אחד במסמך Word</translation></message>
<message><source>Writing…</source><translation>כותב…</translation></message>
<message><source>Yesterday</source><translation>אתמול</translation></message>
<message><source>You see every step, can stop at any moment, and can undo what it changes.</source><translation>כל צעד גלוי לך, אפשר לעצור בכל רגע, ואפשר לבטל את השינויים.</translation></message>
<message><source>Your files stay as they are, but no earlier turn can be undone or redone afterwards.</source><translation>הקבצים שלך יישארו כפי שהם, אבל לא יהיה אפשר לבטל תורות קודמים או לבצע אותם מחדש.</translation></message>
<message><source>Your own SearXNG</source><translation>שרת SearXNG משלך</translation></message>
<message><source>Your own prices</source><translation>מחירים משלך</translation></message>
<message><source>Your prices</source><translation>המחירים שלך</translation></message>
<message><source>Yours</source><translation>שלך</translation></message>
<message><source>Zoom in</source><translation>הגדלה</translation></message>
<message><source>Zoom out</source><translation>הקטנה</translation></message>
<message numerus="yes"><source>and {n} more</source><translation><numerusform>ועוד אחד</numerusform><numerusform>ועוד {n}</numerusform></translation></message>
<message><source>asks before each change</source><translation>שואל לפני כל שינוי</translation></message>
<message><source>asks only about what undo and the sandbox do not cover</source><translation>שואל רק על מה שהביטול וארגז החול אינם מכסים</translation></message>
<message><source>built in</source><translation>מובנית</translation></message>
<message><source>call this webhook</source><translation>להפעיל את ה־Webhook הזה</translation></message>
<message><source>cannot be undone</source><translation>אי אפשר לבטל</translation></message>
<message><source>change files</source><translation>לשנות קבצים</translation></message>
<message><source>change files outside the workspace</source><translation>לשנות קבצים מחוץ לסביבת העבודה</translation></message>
<message><source>changes nothing</source><translation>לא משנה דבר</translation></message>
<message><source>cost unknown</source><translation>עלות לא ידועה</translation></message>
<message><source>cost unknown, tokens estimated</source><translation>העלות אינה ידועה, הטוקנים משוערים</translation></message>
<message><source>d MMM</source><translation>d בMMM</translation></message>
<message><source>d MMM yyyy</source><translation>d בMMM yyyy</translation></message>
<message><source>days</source><translation>ימים</translation></message>
<message><source>dddd d MMM</source><translation>dddd, d בMMM</translation></message>
<message><source>done</source><translation>הושלם</translation></message>
<message><source>each of these {count} by itself</source><translation>כל אחד מ־{count} אלה בנפרד</translation></message>
<message><source>edited</source><translation>נערכה</translation></message>
<message><source>exactly this</source><translation>בדיוק את זה</translation></message>
<message><source>fetch any page of {site}</source><translation>לטעון כל דף של {site}</translation></message>
<message><source>in progress</source><translation>בביצוע</translation></message>
<message><source>in the background</source><translation>ברקע</translation></message>
<message><source>in the sandbox</source><translation>בארגז החול</translation></message>
<message><source>in use</source><translation>בשימוש</translation></message>
<message><source>in {place}</source><translation>בתוך {place}</translation></message>
<message><source>inferred</source><translation>הוסק</translation></message>
<message><source>missing</source><translation>חסר</translation></message>
<message><source>not saved</source><translation>לא נשמרה</translation></message>
<message><source>pending</source><translation>ממתין</translation></message>
<message><source>read files outside the workspace</source><translation>לקרוא קבצים מחוץ לסביבת העבודה</translation></message>
<message><source>replaces the built-in of this name</source><translation>מחליף את הכלי המובנה בשם הזה</translation></message>
<message><source>run commands and scripts {access}</source><translation>להריץ פקודות וסקריפטים {access}</translation></message>
<message><source>search the web and read pages that you or a search gave</source><translation>לחפש באינטרנט ולקרוא דפים שהגיעו ממך או מחיפוש</translation></message>
<message><source>seconds</source><translation>שניות</translation></message>
<message><source>use the tools of {server}</source><translation>להשתמש בכלים של {server}</translation></message>
<message><source>use {tool}</source><translation>להשתמש ב־{tool}</translation></message>
<message><source>with no sandbox</source><translation>בלי ארגז חול</translation></message>
<message><source>with the network</source><translation>עם גישה לרשת</translation></message>
<message><source>writing to .git</source><translation>עם כתיבה אל ⁦.git⁩</translation></message>
<message><source>{change}, cannot be undone</source><translation>{change}, אי אפשר לבטל</translation></message>
<message><source>{change}, partly undone</source><translation>{change}, בוטל חלקית</translation></message>
<message><source>{change}, undone</source><translation>{change}, בוטל</translation></message>
<message><source>{count} cache read</source><translation>{count} נקראו ממטמון</translation></message>
<message><source>{count} cache write</source><translation>{count} נכתבו למטמון</translation></message>
<message><source>{count} in</source><translation>קלט {count}</translation></message>
<message><source>{count} more were left out.</source><translation>הושמטו עוד {count}.</translation></message>
<message><source>{count} out</source><translation>פלט {count}</translation></message>
<message><source>{file} was not written: {reason}.</source><translation>הקובץ {file} לא נכתב: {reason}.</translation></message>
<message><source>{first}, {second}</source><translation>{first}, {second}</translation></message>
<message><source>{minutes} min {seconds} s</source><translation>{minutes} דק׳ {seconds} שנ׳</translation></message>
<message><source>{model} at {address}</source><translation>{model} בכתובת {address}</translation></message>
<message><source>{names} and {count} more</source><translation>{names} ועוד {count}</translation></message>
<message><source>{name} (read-only)</source><translation>{name} (קריאה בלבד)</translation></message>
<message><source>{name} (switched off)</source><translation>{name} (כבוי)</translation></message>
<message><source>{name} (you already have one of this name)</source><translation>{name} (כבר יש שרת בשם הזה)</translation></message>
<message><source>{name} copy</source><translation>עותק של {name}</translation></message>
<message><source>{name} is a folder. Drop it alone to work in it.</source><translation>{name} היא תיקייה. כדי לעבוד בה, יש לגרור אותה לבדה.</translation></message>
<message><source>{name} lists no servers.</source><translation>אין שרתים בקובץ {name}.</translation></message>
<message><source>{name}: the persona, with its prompt, model and tools</source><translation>{name}: הדמות, עם ההנחיה, המודל והכלים שלה</translation></message>
<message><source>{number} ms</source><translation>{number} מ״ש</translation></message>
<message><source>{number} of {total}</source><translation>{number} מתוך {total}</translation></message>
<message><source>{number} s</source><translation>{number} שנ׳</translation></message>
<message numerus="yes"><source>{n} bytes</source><translation><numerusform>בית אחד</numerusform><numerusform>{n} בתים</numerusform></translation></message>
<message numerus="yes"><source>{n} cells</source><translation><numerusform>תא אחד</numerusform><numerusform>{n} תאים</numerusform></translation></message>
<message numerus="yes"><source>{n} files not read in full</source><translation><numerusform>קובץ אחד לא נקרא במלואו</numerusform><numerusform>{n} קבצים לא נקראו במלואם</numerusform></translation></message>
<message numerus="yes"><source>{n} memories, newest first. Each chat is told as many as fit.</source><translation><numerusform>זיכרון אחד. כל שיחה מקבלת זיכרונות ככל שיש בה מקום.</numerusform><numerusform>{n} זיכרונות, החדשים תחילה. כל שיחה מקבלת זיכרונות ככל שיש בה מקום.</numerusform></translation></message>
<message numerus="yes"><source>{n} messages</source><translation><numerusform>הודעה אחת</numerusform><numerusform>{n} הודעות</numerusform></translation></message>
<message numerus="yes"><source>{n} more files left alone.</source><translation><numerusform>עוד קובץ אחד נשאר כפי שהוא.</numerusform><numerusform>עוד {n} קבצים נשארו כפי שהם.</numerusform></translation></message>
<message numerus="yes"><source>{n} passages, best first.</source><translation><numerusform>קטע אחד.</numerusform><numerusform>{n} קטעים, הטובים ביותר תחילה.</numerusform></translation></message>
<message numerus="yes"><source>{n} results</source><translation><numerusform>תוצאה אחת</numerusform><numerusform>{n} תוצאות</numerusform></translation></message>
<message numerus="yes"><source>{n} steps</source><translation><numerusform>צעד אחד</numerusform><numerusform>{n} צעדים</numerusform></translation></message>
<message numerus="yes"><source>{n} tools</source><translation><numerusform>כלי אחד</numerusform><numerusform>{n} כלים</numerusform></translation></message>
<message><source>{price} cache read</source><translation>קריאה ממטמון {price}</translation></message>
<message><source>{price} cache write</source><translation>כתיבה למטמון {price}</translation></message>
<message><source>{price} input</source><translation>קלט {price}</translation></message>
<message><source>{price} output</source><translation>פלט {price}</translation></message>
<message><source>{rate} price</source><translation>מחיר {rate}</translation></message>
<message><source>{server}, in its cloud</source><translation>{server}, בענן שלו</translation></message>
<message><source>{shown} of {total}</source><translation>{shown} מתוך {total}</translation></message>
<message><source>{title} (fork)</source><translation>{title} (פיצול)</translation></message>
<message><source>{title} (recommended)</source><translation>{title} (מומלץ)</translation></message>
<message><source>{title} has grown to {size}. Download it anyway?</source><translation>המודל {title} גדל ל־{size}. להוריד בכל זאת?</translation></message>
<message><source>{title} is running, but has no chat model yet.</source><translation>{title} פועל, אבל עדיין אין בו מודל שיחה.</translation></message>
<message><source>{title} needs an API key.</source><translation>נדרש מפתח API עבור {title}.</translation></message>
<message><source>{tools}, {count} switched off</source><translation>{tools}, כבויים: {count}</translation></message>
<message><source>{undone} of {total} undone</source><translation>בוטלו {undone} מתוך {total}</translation></message>
</context><context><name>phrases</name>
<message><source>${number} (estimated)</source><translation>${number} (משוער)</translation></message>
<message><source>${number} + unknown</source><translation>⁦${number}⁩ + לא ידוע</translation></message>
<message><source>${number} + unknown (estimated)</source><translation>${number} + לא ידוע (משוער)</translation></message>
<message><source>, the first of {number} pages or frames</source><translation>, הראשון מתוך {number} עמודים או פריימים</translation></message>
<message><source>A command changed the instructions in {names}.</source><translation>פקודה שינתה את ההוראות ב־{names}.</translation></message>
<message><source>A command ran without a sandbox.</source><translation>פקודה רצה ללא ארגז חול.</translation></message>
<message><source>A command went on in the background.</source><translation>פקודה המשיכה לרוץ ברקע.</translation></message>
<message><source>A message can have {mostattachments} attachments, not {number}.</source><translation>אפשר לצרף להודעה {mostattachments} קבצים, לא {number}.</translation></message>
<message><source>A new Git repository could not be checked, and may make Git run programs: {names}.</source><translation>לא ניתן היה לבדוק מאגר Git חדש, והוא עלול לגרום ל־Git להריץ תוכניות: {names}.</translation></message>
<message><source>A new Git repository had hooks or settings that could run programs, so they were switched off: {names}.</source><translation>במאגר Git חדש היו hooks או הגדרות שיכולים להריץ תוכניות, ולכן הם הושבתו: {names}.</translation></message>
<message><source>Add credit or raise the limit.</source><translation>יש להוסיף יתרה או להעלות את המגבלה.</translation></message>
<message><source>Add one in Settings.</source><translation>יש להוסיף מפתח בהגדרות.</translation></message>
<message><source>Add to {shown}</source><translation>הוספה אל {shown}</translation></message>
<message numerus="yes"><source>Added {n} lines</source><translation><numerusform>נוספה שורה אחת</numerusform><numerusform>נוספו {n} שורות</numerusform></translation></message>
<message><source>Adding to {shown}</source><translation>מוסיף אל {shown}</translation></message>
<message><source>After</source><translation>אחרי</translation></message>
<message><source>All later chats will be told this, and may act on it.</source><translation>הדבר ייאמר לכל השיחות הבאות, והן עשויות לפעול לפיו.</translation></message>
<message><source>Allowing it only tells the assistant why.</source><translation>אישור רק יסביר לעוזר מדוע.</translation></message>
<message><source>Another copy of Desktop Agent is indexing.</source><translation>עותק אחר של Desktop Agent בונה את האינדקס.</translation></message>
<message><source>Another window is downloading {name}.</source><translation>חלון אחר מוריד את {name}.</translation></message>
<message><source>Another window or command is installing llama.cpp.</source><translation>חלון אחר או פקודה אחרת מתקינים את llama.cpp.</translation></message>
<message><source>Anyone can publish a package, and its code runs when the skill's scripts do.</source><translation>כל אחד יכול לפרסם חבילה, והקוד שלה רץ יחד עם הסקריפטים של המיומנות.</translation></message>
<message><source>Before</source><translation>לפני</translation></message>
<message><source>Begin it with name = "…" and system_prompt = "…".</source><translation>יש לפתוח אותו ב־⁦name = "…"⁩ וב־⁦system_prompt = "…"⁩.</translation></message>
<message><source>Call {call} is not waiting for approval.</source><translation>הקריאה {call} אינה ממתינה לאישור.</translation></message>
<message><source>Call {name} at {host}</source><translation>הפעלת {name} ב־{host}</translation></message>
<message><source>Calling {name}</source><translation>מפעיל את {name}</translation></message>
<message><source>Cancelled.</source><translation>בוטל.</translation></message>
<message><source>Cannot be reached</source><translation>אין גישה</translation></message>
<message><source>Cannot open the session in {folder}: {strerror}.</source><translation>אי אפשר לפתוח את השיחה שב־{folder}: {strerror}.</translation></message>
<message><source>Cannot open the session in {folder}: {words}.</source><translation>אי אפשר לפתוח את השיחה שב־{folder}: {words}.</translation></message>
<message numerus="yes"><source>Changed {n} files</source><translation><numerusform>שונה קובץ אחד</numerusform><numerusform>שונו {n} קבצים</numerusform></translation></message>
<message numerus="yes"><source>Changed {n} folders</source><translation><numerusform>שונתה תיקייה אחת</numerusform><numerusform>שונו {n} תיקיות</numerusform></translation></message>
<message><source>Check background command {id}</source><translation>בדיקת פקודת הרקע {id}</translation></message>
<message><source>Check it in Settings, or paste a new one.</source><translation>יש לבדוק אותו בהגדרות, או להדביק מפתח חדש.</translation></message>
<message><source>Check the address in Settings; many end in /v1.</source><translation>יש לבדוק את הכתובת בהגדרות; רבות מסתיימות ב־⁦/v1⁩.</translation></message>
<message><source>Check the address, the clock and any proxy.</source><translation>יש לבדוק את הכתובת, את השעון ואת הפרוקסי, אם יש.</translation></message>
<message><source>Check the key’s permissions.</source><translation>יש לבדוק את הרשאות המפתח.</translation></message>
<message><source>Check the network and the proxy settings, or put llama-server on the path.</source><translation>יש לבדוק את הרשת ואת הגדרות הפרוקסי, או להוסיף את llama-server ל־PATH.</translation></message>
<message><source>Check the settings, or choose another model.</source><translation>יש לבדוק את ההגדרות, או לבחור מודל אחר.</translation></message>
<message><source>Check your AGENTS.md files, skills and memories, and then delete it.</source><translation>יש לבדוק את קובצי AGENTS.md, המיומנויות והזיכרונות, ואז למחוק אותה.</translation></message>
<message><source>Check your network, and the address in Settings.</source><translation>יש לבדוק את הרשת, ואת הכתובת בהגדרות.</translation></message>
<message><source>Checking background command {id}</source><translation>בודק את פקודת הרקע {id}</translation></message>
<message><source>Checking what undo can cover</source><translation>בודק מה יהיה אפשר לבטל</translation></message>
<message><source>Checking {name}</source><translation>בודק את {name}</translation></message>
<message><source>Choose a model with vision to use them.</source><translation>כדי להשתמש בהן יש לבחור מודל שרואה תמונות.</translation></message>
<message><source>Choose a smaller model.</source><translation>יש לבחור מודל קטן יותר.</translation></message>
<message><source>Choose another model, or check the address in Settings.</source><translation>יש לבחור מודל אחר, או לבדוק את הכתובת בהגדרות.</translation></message>
<message><source>Choose another model, or fetch a GGUF file yourself and pick it.</source><translation>אפשר לבחור מודל אחר, או להוריד קובץ GGUF בעצמך ולבחור בו.</translation></message>
<message><source>Choose another model.</source><translation>יש לבחור מודל אחר.</translation></message>
<message><source>Choose another name.</source><translation>יש לבחור שם אחר.</translation></message>
<message><source>Choose the model again in Settings, under Local models, to install it.</source><translation>כדי להתקין אותו, יש לבחור שוב את המודל בהגדרות, תחת „מודלים מקומיים”.</translation></message>
<message><source>Cleared</source><translation>נוקתה</translation></message>
<message><source>Close it, then try again.</source><translation>יש לסגור אותו ולנסות שוב.</translation></message>
<message><source>Close other programs, or choose a smaller model.</source><translation>יש לסגור תוכנות אחרות, או לבחור מודל קטן יותר.</translation></message>
<message><source>Close that program, then try again.</source><translation>יש לסגור את התוכנית ההיא ולנסות שוב.</translation></message>
<message><source>Commands and scripts</source><translation>פקודות וסקריפטים</translation></message>
<message><source>Commands run in a sandbox ({name}).</source><translation>הפקודות רצות בארגז חול ({name}).</translation></message>
<message><source>Connect its drive, or if you renamed or moved it, put it back first.</source><translation>יש לחבר את הכונן שלה, ואם שינית את שמה או העברת אותה, להחזיר אותה קודם.</translation></message>
<message><source>Connect one in the window, or pass --base-url and --model.</source><translation>אפשר לחבר מודל בחלון, או להעביר ⁦--base-url⁩ ו־⁦--model⁩.</translation></message>
<message><source>Could not reach {host}.</source><translation>לא ניתן להגיע אל {host}.</translation></message>
<message numerus="yes"><source>Created {n} files</source><translation><numerusform>נוצר קובץ אחד</numerusform><numerusform>נוצרו {n} קבצים</numerusform></translation></message>
<message numerus="yes"><source>Created {n} folders</source><translation><numerusform>נוצרה תיקייה אחת</numerusform><numerusform>נוצרו {n} תיקיות</numerusform></translation></message>
<message><source>Custom URL</source><translation>כתובת אחרת</translation></message>
<message numerus="yes"><source>Cut here: {n} more changed cells not shown.</source><translation><numerusform>נקטע כאן: עוד תא אחד שהשתנה אינו מוצג.</numerusform><numerusform>נקטע כאן: עוד {n} תאים שהשתנו אינם מוצגים.</numerusform></translation></message>
<message numerus="yes"><source>Cut here: {n} more changed lines not shown</source><translation><numerusform>נקטע כאן: עוד שורה אחת שהשתנתה אינה מוצגת</numerusform><numerusform>נקטע כאן: עוד {n} שורות שהשתנו אינן מוצגות</numerusform></translation></message>
<message><source>Declined</source><translation>נדחה</translation></message>
<message><source>Declined: {reason}</source><translation>נדחה: {reason}</translation></message>
<message><source>Delete files</source><translation>מחיקת קבצים</translation></message>
<message><source>Delete {words}</source><translation>מחיקת {words}</translation></message>
<message numerus="yes"><source>Deleted {n} files</source><translation><numerusform>נמחק קובץ אחד</numerusform><numerusform>נמחקו {n} קבצים</numerusform></translation></message>
<message numerus="yes"><source>Deleted {n} folders</source><translation><numerusform>נמחקה תיקייה אחת</numerusform><numerusform>נמחקו {n} תיקיות</numerusform></translation></message>
<message><source>Deleted {words}</source><translation>נמחקו {words}</translation></message>
<message><source>Deleting files</source><translation>מוחק קבצים</translation></message>
<message><source>Deleting {words}</source><translation>מוחק {words}</translation></message>
<message numerus="yes"><source>Done, with {n} calls</source><translation><numerusform>הסתיים, בקריאה אחת</numerusform><numerusform>הסתיים, ב־{n} קריאות</numerusform></translation></message>
<message><source>Downloading {name}</source><translation>מוריד את {name}</translation></message>
<message><source>Edit {shown}</source><translation>עריכת {shown}</translation></message>
<message><source>Editing {shown}</source><translation>עורך את {shown}</translation></message>
<message><source>Empty chat</source><translation>שיחה ריקה</translation></message>
<message><source>Enter it again in Settings, or name an environment variable that holds it.</source><translation>יש להזין אותו שוב בהגדרות, או לציין משתנה סביבה שמכיל אותו.</translation></message>
<message><source>Enter it again in Settings.</source><translation>יש להזין אותו שוב בהגדרות.</translation></message>
<message><source>Enter the final address in Settings.</source><translation>יש להזין בהגדרות את הכתובת הסופית.</translation></message>
<message><source>Everyday jobs on a small laptop</source><translation>משימות יומיומיות במחשב נייד קטן</translation></message>
<message><source>Exit code {exitcode}</source><translation>קוד יציאה {exitcode}</translation></message>
<message><source>Fetch {url}</source><translation>טעינת {url}</translation></message>
<message><source>Fetched an image</source><translation>נטענה תמונה</translation></message>
<message><source>Fetching {site}</source><translation>טוען את {site}</translation></message>
<message><source>Files</source><translation>קבצים</translation></message>
<message><source>Files are being put back.</source><translation>הקבצים מוחזרים כעת.</translation></message>
<message><source>Find “{shown}” in the knowledge base</source><translation>חיפוש „{shown}” במאגר הידע</translation></message>
<message><source>Finding llama.cpp for this computer</source><translation>מחפש llama.cpp למחשב הזה</translation></message>
<message><source>Finding “{shown}” in the knowledge base</source><translation>מחפש „{shown}” במאגר הידע</translation></message>
<message><source>Finish in your browser.</source><translation>יש להשלים את הכניסה בדפדפן.</translation></message>
<message><source>Finished</source><translation>הסתיים</translation></message>
<message><source>Fork from an earlier message, or wait for it.</source><translation>אפשר לפצל מהודעה מוקדמת יותר, או להמתין לו.</translation></message>
<message><source>Formatting and pictures are not compared.</source><translation>עיצוב ותמונות אינם מושווים.</translation></message>
<message><source>Formatting, charts and comments are not compared.</source><translation>עיצוב, תרשימים והערות אינם מושווים.</translation></message>
<message><source>Found 0 passages</source><translation>לא נמצאו קטעים</translation></message>
<message><source>Found 0 passages: no folder has been added</source><translation>לא נמצאו קטעים: לא נוספה תיקייה</translation></message>
<message><source>Found no text</source><translation>לא נמצא טקסט</translation></message>
<message><source>Found nothing</source><translation>לא נמצא דבר</translation></message>
<message><source>Found {number} of {number2} tools</source><translation>נמצאו {number} מתוך {number2} כלים</translation></message>
<message numerus="yes"><source>Found {n} matches</source><translation><numerusform>נמצאה התאמה אחת</numerusform><numerusform>נמצאו {n} התאמות</numerusform></translation></message>
<message numerus="yes"><source>Found {n} matches, and there are more</source><translation><numerusform>נמצאה התאמה אחת, ויש עוד</numerusform><numerusform>נמצאו {n} התאמות, ויש עוד</numerusform></translation></message>
<message numerus="yes"><source>Found {n} passages</source><translation><numerusform>נמצא קטע אחד</numerusform><numerusform>נמצאו {n} קטעים</numerusform></translation></message>
<message><source>Free some space, then try again.</source><translation>יש לפנות מקום ולנסות שוב.</translation></message>
<message><source>From</source><translation>מקור</translation></message>
<message><source>From here on the conversation is compacted to fit.</source><translation>מכאן והלאה השיחה תידחס בהתאם.</translation></message>
<message><source>General</source><translation>כללי</translation></message>
<message><source>Give the model a larger context window on its server.</source><translation>יש להגדיר למודל חלון הקשר גדול יותר בשרת שלו.</translation></message>
<message><source>Give the persona a name.</source><translation>יש לתת לדמות שם.</translation></message>
<message><source>Gone from the file: {words}.</source><translation>נעלמו מהקובץ: {words}.</translation></message>
<message><source>If it changed anything in other folders, that is not undone.</source><translation>אם היא שינתה משהו בתיקיות אחרות, השינוי לא בוטל.</translation></message>
<message><source>If it changed anything later, that is not undone.</source><translation>אם היא שינתה משהו מאוחר יותר, השינוי לא בוטל.</translation></message>
<message><source>If it was deleted, it may be in the trash.</source><translation>אם נמחק, ייתכן שהוא בסל המחזור.</translation></message>
<message><source>In LM Studio, load the model again with a larger context length.</source><translation>ב־LM Studio, יש לטעון שוב את המודל עם אורך הקשר גדול יותר.</translation></message>
<message numerus="yes"><source>In sheet {name}, {n} rows moved up or down.</source><translation><numerusform>בגיליון {name}, שורה אחת זזה למעלה או למטה.</numerusform><numerusform>בגיליון {name}, {n} שורות זזו למעלה או למטה.</numerusform></translation></message>
<message><source>In the sandbox: it can change only the workspace and what it asked for, except .git, and can use the network.</source><translation>בארגז החול: הפקודה יכולה לשנות רק את סביבת העבודה ואת מה שביקשה, מלבד ⁦.git⁩, ויש לה גישה לרשת.</translation></message>
<message><source>In the sandbox: it can change only the workspace and what it asked for, except .git, and cannot use the network.</source><translation>בארגז החול: הפקודה יכולה לשנות רק את סביבת העבודה ואת מה שביקשה, מלבד ⁦.git⁩, ואין לה גישה לרשת.</translation></message>
<message><source>In the sandbox: it can change only the workspace and what it asked for, including .git, and can use the network.</source><translation>בארגז החול: הפקודה יכולה לשנות רק את סביבת העבודה ואת מה שביקשה, כולל ⁦.git⁩, ויש לה גישה לרשת.</translation></message>
<message><source>In the sandbox: it can change only the workspace and what it asked for, including .git, and cannot use the network.</source><translation>בארגז החול: הפקודה יכולה לשנות רק את סביבת העבודה ואת מה שביקשה, כולל ⁦.git⁩, ואין לה גישה לרשת.</translation></message>
<message><source>In the sandbox: it can change only the workspace, except .git, and can use the network.</source><translation>בארגז החול: הפקודה יכולה לשנות רק את סביבת העבודה, מלבד ⁦.git⁩, ויש לה גישה לרשת.</translation></message>
<message><source>In the sandbox: it can change only the workspace, except .git, and cannot use the network.</source><translation>בארגז החול: הפקודה יכולה לשנות רק את סביבת העבודה, מלבד ⁦.git⁩, ואין לה גישה לרשת.</translation></message>
<message><source>In the sandbox: it can change only the workspace, including .git, and can use the network.</source><translation>בארגז החול: הפקודה יכולה לשנות רק את סביבת העבודה, כולל ⁦.git⁩, ויש לה גישה לרשת.</translation></message>
<message><source>In the sandbox: it can change only the workspace, including .git, and cannot use the network.</source><translation>בארגז החול: הפקודה יכולה לשנות רק את סביבת העבודה, כולל ⁦.git⁩, ואין לה גישה לרשת.</translation></message>
<message><source>Indexing failed ({name}).</source><translation>בניית האינדקס נכשלה ({name}).</translation></message>
<message><source>Indexing was stopped before it had finished.</source><translation>בניית האינדקס נעצרה לפני סיומה.</translation></message>
<message><source>Indexing: {number} of {number2} files read.</source><translation>בניית האינדקס: נקראו {number} מתוך {number2} קבצים.</translation></message>
<message><source>Install it, or give its full path.</source><translation>יש להתקין אותה, או לציין את הנתיב המלא שלה.</translation></message>
<message><source>Install the bubblewrap package and restart the app to get one.</source><translation>כדי לקבל ארגז חול, יש להתקין את החבילה bubblewrap ולהפעיל את היישום מחדש.</translation></message>
<message><source>Install {names} for the skill {name}</source><translation>התקנת {names} עבור המיומנות {name}</translation></message>
<message numerus="yes"><source>Installed {n} packages</source><translation><numerusform>הותקנה חבילה אחת</numerusform><numerusform>הותקנו {n} חבילות</numerusform></translation></message>
<message><source>Installing llama.cpp</source><translation>מתקין את llama.cpp</translation></message>
<message><source>Installing packages for {name}</source><translation>מתקין חבילות עבור {name}</translation></message>
<message><source>It can change Git's own records, which can make Git run programs.</source><translation>הפקודה יכולה לשנות את הרשומות הפנימיות של Git, וכך לגרום ל־Git להריץ תוכנות.</translation></message>
<message><source>It can have: {join}.</source><translation>האפשרויות הן: {join}.</translation></message>
<message><source>It can read and change {shown}, which can make programs start by themselves.</source><translation>היא יכולה לקרוא ולשנות את {shown}, שיכול לגרום לתוכניות לפעול מעצמן.</translation></message>
<message><source>It can read and change {shown}, which may hold passwords or keys.</source><translation>הפקודה יכולה לקרוא ולשנות את {shown}, וייתכן שיש שם סיסמאות או מפתחות.</translation></message>
<message><source>It can read and change {shown}.</source><translation>הפקודה יכולה לקרוא ולשנות את {shown}.</translation></message>
<message><source>It can use the network, and what it sends cannot be taken back.</source><translation>הפקודה יכולה להשתמש ברשת, ואי אפשר להחזיר את מה שתשלח.</translation></message>
<message><source>It cannot be opened: {strerror}.</source><translation>אי אפשר לפתוח אותו: {strerror}.</translation></message>
<message><source>It depends on {shown}, which was left as it is.</source><translation>הוא תלוי ב־{shown}, שנשאר כפי שהוא.</translation></message>
<message><source>It gave no reason.</source><translation>הוא לא מסר סיבה.</translation></message>
<message><source>It has no text.</source><translation>אין בו טקסט.</translation></message>
<message><source>It is no longer at {here}.</source><translation>הוא כבר אינו ב־{here}.</translation></message>
<message><source>It is not made for {machine} processors.</source><translation>הוא אינו מיועד למעבדי {machine}.</translation></message>
<message><source>It is open in another program.</source><translation>הוא פתוח בתוכנה אחרת.</translation></message>
<message><source>It keeps running in the background, and what it changes later cannot be undone.</source><translation>הפקודה תמשיך לרוץ ברקע, ואי אפשר לבטל את מה שתשנה בהמשך.</translation></message>
<message><source>It may be a scan.</source><translation>ייתכן שזו סריקה.</translation></message>
<message><source>It needs instructions that this processor lacks.</source><translation>הוא דורש פקודות שאין במעבד הזה.</translation></message>
<message><source>It ran out of memory.</source><translation>הזיכרון אזל.</translation></message>
<message><source>It said: {telling}</source><translation>ההודעה שלו: {telling}</translation></message>
<message><source>It uses the network to download {names}, with whatever else is needed.</source><translation>הרשת תשמש להורדת {names}, עם כל מה שנדרש בנוסף.</translation></message>
<message><source>It was answered, or the turn has moved on.</source><translation>היא כבר נענתה, או שהתור התקדם.</translation></message>
<message><source>It was changed afterwards.</source><translation>הוא שונה לאחר מכן.</translation></message>
<message><source>It was deleted afterwards.</source><translation>הוא נמחק לאחר מכן.</translation></message>
<message><source>It was killed, which the system does when memory runs out.</source><translation>הוא נסגר בכוח, כפי שהמערכת עושה כשהזיכרון אוזל.</translation></message>
<message><source>Its copy in the undo history is damaged.</source><translation>העותק שלו בהיסטוריית הביטול פגום.</translation></message>
<message><source>Its earlier content was not kept.</source><translation>התוכן הקודם שלו לא נשמר.</translation></message>
<message><source>Its exit code was {exitcode}.</source><translation>קוד היציאה שלו היה {exitcode}.</translation></message>
<message><source>Its folder {folder} does not exist.</source><translation>התיקייה שלו, {folder}, אינה קיימת.</translation></message>
<message><source>Its server may have no search tool.</source><translation>ייתכן שאין בשרת שלו כלי חיפוש.</translation></message>
<message><source>Keeping a copy for undo: {number} of {number2} files</source><translation>שומר עותק לצורך ביטול: {number} מתוך {number2} קבצים</translation></message>
<message><source>Knowledge</source><translation>מאגר ידע</translation></message>
<message><source>Knowledge base</source><translation>מאגר הידע</translation></message>
<message><source>Known already</source><translation>כבר ידוע</translation></message>
<message><source>Later chats in this folder will be told this, and may act on it.</source><translation>הדבר ייאמר לשיחות הבאות בתיקייה הזו, והן עשויות לפעול לפיו.</translation></message>
<message><source>Later chats will follow what is written in {names}.</source><translation>השיחות הבאות יפעלו לפי הכתוב ב־{names}.</translation></message>
<message><source>Left {name} alone.</source><translation>{name} נשאר כפי שהוא.</translation></message>
<message><source>Let it use them by prompt, or choose another model.</source><translation>אפשר לתת לו להשתמש בהם דרך ההנחיה, או לבחור מודל אחר.</translation></message>
<message><source>List the skills</source><translation>הצגת המיומנויות</translation></message>
<message><source>List the workspace</source><translation>הצגת התוכן של סביבת העבודה</translation></message>
<message><source>List {shown}</source><translation>הצגת התוכן של {shown}</translation></message>
<message><source>Listed 0 items</source><translation>אין פריטים</translation></message>
<message numerus="yes"><source>Listed {n} items</source><translation><numerusform>נמצא פריט אחד</numerusform><numerusform>נמצאו {n} פריטים</numerusform></translation></message>
<message><source>Listing skills</source><translation>סוקר את המיומנויות</translation></message>
<message><source>Listing the workspace</source><translation>סוקר את סביבת העבודה</translation></message>
<message><source>Listing {shown}</source><translation>סוקר את {shown}</translation></message>
<message><source>Little or no text on {pagelist}: scanned or damaged.</source><translation>מעט טקסט או ללא טקסט ({pagelist}): סרוק או פגום.</translation></message>
<message><source>Load it with a larger one, or choose another model.</source><translation>יש לטעון אותו עם חלון גדול יותר, או לבחור מודל אחר.</translation></message>
<message><source>Loaded</source><translation>נטענה</translation></message>
<message><source>Loading the skill {name}</source><translation>טוען את המיומנות {name}</translation></message>
<message><source>Loading {name} ({size})…</source><translation>טוען את {name} ({size})…</translation></message>
<message><source>Loading {name} ({size})… {waited} s</source><translation>טוען את {name} ({size})… {waited} שנ׳</translation></message>
<message><source>Local models</source><translation>מודלים מקומיים</translation></message>
<message><source>Look for an unlock prompt, then try again.</source><translation>יש לחפש בקשה לפתיחת הנעילה, ואז לנסות שוב.</translation></message>
<message><source>Look for tools</source><translation>חיפוש כלים</translation></message>
<message><source>Looked at the image</source><translation>התמונה נבחנה</translation></message>
<message><source>Looking for new and changed files.</source><translation>מחפש קבצים חדשים וקבצים שהשתנו.</translation></message>
<message><source>Looking for tools</source><translation>מחפש כלים</translation></message>
<message><source>Looking for what changed…</source><translation>בודק מה השתנה…</translation></message>
<message><source>Looking through the folder: {number} files</source><translation>סורק את התיקייה: {number} קבצים</translation></message>
<message><source>MCP servers</source><translation>שרתי MCP</translation></message>
<message numerus="yes"><source>Made {n} replacements</source><translation><numerusform>בוצעה החלפה אחת</numerusform><numerusform>בוצעו {n} החלפות</numerusform></translation></message>
<message><source>Make room, then try again.</source><translation>יש לפנות מקום ולנסות שוב.</translation></message>
<message><source>May or may not have run</source><translation>לא ידוע אם בוצע</translation></message>
<message><source>Memory</source><translation>זיכרון</translation></message>
<message><source>Models</source><translation>מודלים</translation></message>
<message><source>Move files</source><translation>העברת קבצים</translation></message>
<message><source>Move {words}</source><translation>העברת {words}</translation></message>
<message numerus="yes"><source>Moved {n} files</source><translation><numerusform>הועבר קובץ אחד</numerusform><numerusform>הועברו {n} קבצים</numerusform></translation></message>
<message numerus="yes"><source>Moved {n} folders</source><translation><numerusform>הועברה תיקייה אחת</numerusform><numerusform>הועברו {n} תיקיות</numerusform></translation></message>
<message><source>Moved {words}</source><translation>הועברו {words}</translation></message>
<message><source>Moving files</source><translation>מעביר קבצים</translation></message>
<message><source>Moving {words}</source><translation>מעביר {words}</translation></message>
<message><source>Name a .toml file, or one of: {known}.</source><translation>יש לציין קובץ ⁦.toml⁩, או אחת מאלה: {known}.</translation></message>
<message><source>Name the model at {baseurl} with --model.</source><translation>יש לציין את המודל שב־{baseurl} באמצעות ⁦--model⁩.</translation></message>
<message><source>Neither you nor a search gave this address.</source><translation>הכתובת הזו לא הגיעה ממך ולא מחיפוש.</translation></message>
<message><source>New since the command began, and able to start programs without being asked: {names}.</source><translation>חדש מאז תחילת הפקודה, ויכול להפעיל תוכניות בלי לשאול: {names}.</translation></message>
<message><source>No folder is open, so undo cannot tell what this changes.</source><translation>אין תיקייה פתוחה, ולכן הביטול לא ידע מה השתנה.</translation></message>
<message><source>No keyring was found on this computer.</source><translation>לא נמצא מחזיק מפתחות במחשב הזה.</translation></message>
<message><source>No matches</source><translation>אין התאמות</translation></message>
<message><source>No model is set up.</source><translation>לא הוגדר מודל.</translation></message>
<message><source>No newline at end of file</source><translation>אין ירידת שורה בסוף הקובץ</translation></message>
<message><source>No results</source><translation>אין תוצאות</translation></message>
<message><source>No sandbox: it can reach all your files and the network.</source><translation>אין ארגז חול: יש לפקודה גישה לכל הקבצים שלך ולרשת.</translation></message>
<message><source>No sound copy of this database was kept, so it stays as it is, with its journal files.</source><translation>לא נשמר עותק תקין של מסד הנתונים הזה, ולכן הוא נשאר כפי שהוא, עם קובצי היומן שלו.</translation></message>
<message><source>No text changed.</source><translation>הטקסט לא השתנה.</translation></message>
<message><source>No value or formula changed.</source><translation>שום ערך או נוסחה לא השתנו.</translation></message>
<message><source>Not allowed in read-only mode</source><translation>אסור במצב קריאה בלבד</translation></message>
<message><source>Not compared: one version cannot be read, because {words}.</source><translation>לא הושווה: אי אפשר לקרוא את אחת הגרסאות ({words}).</translation></message>
<message><source>Not compared: the two versions together are over {size}.</source><translation>לא הושווה: שתי הגרסאות יחד גדולות מ־{size}.</translation></message>
<message><source>Not run</source><translation>לא בוצע</translation></message>
<message><source>Not shown, because it is not text or may hold secrets</source><translation>לא מוצג, כי אינו טקסט או שהוא עשוי להכיל סודות</translation></message>
<message><source>Nothing answered at {host}.</source><translation>אין מענה בכתובת {host}.</translation></message>
<message><source>Nothing has been sent yet.</source><translation>עדיין לא נשלח דבר.</translation></message>
<message><source>Nothing to change</source><translation>אין מה לשנות</translation></message>
<message><source>Ollama sends your messages, and what the agent reads, to its cloud for this model.</source><translation>במודל הזה, Ollama שולח לענן שלו את ההודעות שלך ואת מה שהסוכן קורא.</translation></message>
<message><source>Only the first {number} characters are indexed.</source><translation>רק {number} התווים הראשונים נכללים באינדקס.</translation></message>
<message><source>Open the folder that holds them instead.</source><translation>במקום זאת אפשר לפתוח את התיקייה שמכילה אותם.</translation></message>
<message><source>Package</source><translation>חבילה</translation></message>
<message><source>Pass --base-url too.</source><translation>יש להעביר גם ⁦--base-url⁩.</translation></message>
<message><source>Pasted image</source><translation>תמונה שהודבקה</translation></message>
<message><source>Pasted text</source><translation>טקסט שהודבק</translation></message>
<message numerus="yes"><source>Paused at the limit of {n} steps.</source><translation><numerusform>הושהה במגבלה של צעד אחד.</numerusform><numerusform>הושהה במגבלה של {n} צעדים.</numerusform></translation></message>
<message><source>Paused, because the model was going in circles: {what}.</source><translation>הושהה, כי המודל חזר על עצמו: {what}.</translation></message>
<message><source>Permissions</source><translation>הרשאות</translation></message>
<message><source>Personas</source><translation>דמויות</translation></message>
<message><source>Planning</source><translation>תכנון</translation></message>
<message><source>Press Read above the message box, or run “desktop-agent instructions” in this folder.</source><translation>יש ללחוץ על „קריאה” מעל תיבת ההודעה, או להריץ „desktop-agent instructions” בתיקייה הזו.</translation></message>
<message><source>Put a llama-server built for it on the path.</source><translation>יש להוסיף ל־PATH גרסת llama-server שנבנתה עבורו.</translation></message>
<message><source>Quick, for simple jobs</source><translation>מהיר, למשימות פשוטות</translation></message>
<message><source>Raise the context length in Ollama’s settings, or set OLLAMA_CONTEXT_LENGTH to 64000, and restart it.</source><translation>יש להגדיל את אורך ההקשר בהגדרות של Ollama, או להגדיר את OLLAMA_CONTEXT_LENGTH לערך 64000, ולהפעיל אותו מחדש.</translation></message>
<message><source>Read</source><translation>נקרא</translation></message>
<message><source>Read more of {url}</source><translation>המשך קריאת {url}</translation></message>
<message><source>Read the text</source><translation>הטקסט נקרא</translation></message>
<message><source>Read {file} of the skill {name}</source><translation>קריאת {file} של המיומנות {name}</translation></message>
<message><source>Read {number} of {number2} pages</source><translation>נקראו {number} מתוך {number2} עמודים</translation></message>
<message><source>Read {number} of {number2} pages, no text on {words}</source><translation>נקראו {number} מתוך {number2} עמודים; ללא טקסט: {words}</translation></message>
<message><source>Read {number} of {number2} sheets</source><translation>נקראו {number} מתוך {number2} גיליונות</translation></message>
<message><source>Read {number} of {number2} slides</source><translation>נקראו {number} מתוך {number2} שקופיות</translation></message>
<message numerus="yes"><source>Read {number} of {n} characters</source><translation><numerusform>נקראו {number} מתוך {n} תווים</numerusform><numerusform>נקראו {number} מתוך {n} תווים</numerusform></translation></message>
<message numerus="yes"><source>Read {n} characters</source><translation><numerusform>נקרא תו אחד</numerusform><numerusform>נקראו {n} תווים</numerusform></translation></message>
<message numerus="yes"><source>Read {n} lines</source><translation><numerusform>נקראה שורה אחת</numerusform><numerusform>נקראו {n} שורות</numerusform></translation></message>
<message numerus="yes"><source>Read {n} lines, probably {name}</source><translation><numerusform>נקראה שורה אחת, כנראה בקידוד {name}</numerusform><numerusform>נקראו {n} שורות, כנראה בקידוד {name}</numerusform></translation></message>
<message numerus="yes"><source>Read {n} pages</source><translation><numerusform>נקרא עמוד אחד</numerusform><numerusform>נקראו {n} עמודים</numerusform></translation></message>
<message numerus="yes"><source>Read {n} pages, no text on {words}</source><translation><numerusform>נקרא עמוד אחד; ללא טקסט: {words}</numerusform><numerusform>נקראו {n} עמודים; ללא טקסט: {words}</numerusform></translation></message>
<message numerus="yes"><source>Read {n} sheets</source><translation><numerusform>נקרא גיליון אחד</numerusform><numerusform>נקראו {n} גיליונות</numerusform></translation></message>
<message numerus="yes"><source>Read {n} slides</source><translation><numerusform>נקראה שקופית אחת</numerusform><numerusform>נקראו {n} שקופיות</numerusform></translation></message>
<message><source>Read {shown}</source><translation>קריאת {shown}</translation></message>
<message><source>Reading the conversation… {share}%</source><translation>קורא את השיחה… ⁦{share}%⁩</translation></message>
<message><source>Reading {file} of the skill {name}</source><translation>קורא את {file} של המיומנות {name}</translation></message>
<message><source>Reading {shown}</source><translation>קורא את {shown}</translation></message>
<message><source>Reading {site}</source><translation>קורא את {site}</translation></message>
<message><source>Recall an earlier passage</source><translation>היזכרות בקטע קודם</translation></message>
<message><source>Recall “{query}”</source><translation>היזכרות ב„{query}”</translation></message>
<message><source>Recalling an earlier passage</source><translation>נזכר בקטע קודם</translation></message>
<message><source>Recalling “{query}”</source><translation>נזכר ב„{query}”</translation></message>
<message><source>Redoing: {number} of {number2}</source><translation>מבצע מחדש: {number} מתוך {number2}</translation></message>
<message numerus="yes"><source>Reread {n} characters</source><translation><numerusform>נקרא שוב תו אחד</numerusform><numerusform>נקראו שוב {n} תווים</numerusform></translation></message>
<message><source>Run a Python script</source><translation>הרצת סקריפט Python</translation></message>
<message><source>Run {name}</source><translation>הרצת {name}</translation></message>
<message><source>Running a Python script</source><translation>מריץ סקריפט Python</translation></message>
<message><source>Running in the background</source><translation>רץ ברקע</translation></message>
<message><source>Running {name}</source><translation>מריץ {name}</translation></message>
<message><source>Running {value}</source><translation>מריץ {value}</translation></message>
<message><source>Save a memory</source><translation>שמירת זיכרון</translation></message>
<message><source>Save it again to retry.</source><translation>שמירה נוספת תנסה שוב.</translation></message>
<message><source>Save it as a file in the workspace, and ask about that.</source><translation>אפשר לשמור אותה כקובץ בסביבת העבודה ולשאול עליו.</translation></message>
<message><source>Saved for all chats</source><translation>נשמר לכל השיחות</translation></message>
<message><source>Saved for this folder</source><translation>נשמר לתיקייה הזו</translation></message>
<message><source>Saving a memory</source><translation>שומר זיכרון</translation></message>
<message><source>Search Brave for “{query}”</source><translation>חיפוש „{query}” ב־Brave</translation></message>
<message><source>Search SearXNG at {siteof} for “{query}”</source><translation>חיפוש „{query}” ב־SearXNG שבכתובת {siteof}</translation></message>
<message><source>Search the web for “{query}”</source><translation>חיפוש „{query}” באינטרנט</translation></message>
<message><source>Search the workspace for “{wanted}”</source><translation>חיפוש „{wanted}” בסביבת העבודה</translation></message>
<message><source>Search with the model’s provider for “{query}”</source><translation>חיפוש „{query}” באמצעות הספק של המודל</translation></message>
<message><source>Search {shown} for “{wanted}”</source><translation>חיפוש „{wanted}” ב־{shown}</translation></message>
<message><source>Searching the web for “{query}”</source><translation>מחפש „{query}” באינטרנט</translation></message>
<message><source>Searching the workspace for “{wanted}”</source><translation>מחפש „{wanted}” בסביבת העבודה</translation></message>
<message><source>Searching {shown} for “{wanted}”</source><translation>מחפש „{wanted}” ב־{shown}</translation></message>
<message><source>Session {name} is open in another window or command.</source><translation>השיחה {name} פתוחה בחלון אחר או בפקודה אחרת.</translation></message>
<message><source>Session {name} was saved by a newer Desktop Agent.</source><translation>השיחה {name} נשמרה בגרסה חדשה יותר של Desktop Agent.</translation></message>
<message><source>Set it and start Desktop Agent again.</source><translation>יש להגדיר אותו ולהפעיל שוב את Desktop Agent.</translation></message>
<message><source>Set its price in Settings.</source><translation>אפשר לקבוע את מחירו בהגדרות.</translation></message>
<message><source>Sheet {name} is no longer hidden.</source><translation>הגיליון {name} כבר אינו מוסתר.</translation></message>
<message><source>Sheet {name} is now hidden.</source><translation>הגיליון {name} מוסתר עכשיו.</translation></message>
<message><source>Sheet {name} was added.</source><translation>הגיליון {name} נוסף.</translation></message>
<message><source>Sheet {name} was removed.</source><translation>הגיליון {name} הוסר.</translation></message>
<message><source>Sheet {was} was renamed to {name}.</source><translation>שם הגיליון {was} שונה ל־{name}.</translation></message>
<message><source>Size</source><translation>גודל</translation></message>
<message><source>Skills</source><translation>מיומנויות</translation></message>
<message><source>Something else is at {there} now, so it stays at {here}.</source><translation>ב־{there} יש עכשיו משהו אחר, ולכן הוא נשאר ב־{here}.</translation></message>
<message><source>Something else is in its place now.</source><translation>משהו אחר נמצא עכשיו במקומו.</translation></message>
<message><source>Something that is not an ordinary file is there now.</source><translation>יש שם עכשיו משהו שאינו קובץ רגיל.</translation></message>
<message><source>Something went wrong in the app ({name}: {str}).</source><translation>משהו השתבש ביישום ({name}: {str}).</translation></message>
<message><source>Spending</source><translation>הוצאות</translation></message>
<message><source>Start a new one, or choose a larger model.</source><translation>אפשר להתחיל שיחה חדשה, או לבחור מודל גדול יותר.</translation></message>
<message><source>Start a new one.</source><translation>יש להתחיל שיחה חדשה.</translation></message>
<message><source>Start llama-server with a larger --ctx-size.</source><translation>יש להפעיל את llama-server עם ⁦--ctx-size⁩ גדול יותר.</translation></message>
<message><source>Start the model server, or check its address in Settings.</source><translation>יש להפעיל את שרת המודל, או לבדוק את כתובתו בהגדרות.</translation></message>
<message><source>Steadier over many steps</source><translation>יציב יותר לאורך צעדים רבים</translation></message>
<message><source>Stop background command {id}</source><translation>עצירת פקודת הרקע {id}</translation></message>
<message><source>Stop it first.</source><translation>יש לעצור אותו קודם.</translation></message>
<message><source>Stop it, or wait for its end.</source><translation>יש לעצור אותו, או להמתין לסיומו.</translation></message>
<message><source>Stopped</source><translation>נעצר</translation></message>
<message><source>Stopped part of the way with {name}.</source><translation>הטיפול ב־{name} נעצר באמצע.</translation></message>
<message><source>Stopped while running</source><translation>נעצר במהלך הריצה</translation></message>
<message><source>Stopped.</source><translation>נעצר.</translation></message>
<message><source>Stopping background command {id}</source><translation>עוצר את פקודת הרקע {id}</translation></message>
<message><source>Sub-agent: {value}</source><translation>סוכן משנה: {value}</translation></message>
<message><source>Sub-agents</source><translation>סוכני משנה</translation></message>
<message><source>That is too long for this model: it would take over a third of its window.</source><translation>זה ארוך מדי למודל הזה: זה יתפוס יותר משליש מהחלון שלו.</translation></message>
<message><source>That persona comes with Desktop Agent, and cannot be deleted.</source><translation>הדמות הזו מגיעה עם Desktop Agent, ואי אפשר למחוק אותה.</translation></message>
<message><source>That server may pass it on to another.</source><translation>השרת הזה עשוי להעביר אותה לשרת אחר.</translation></message>
<message><source>That step is not finished.</source><translation>הצעד הזה עדיין לא הסתיים.</translation></message>
<message><source>The agent is still working.</source><translation>הסוכן עדיין עובד.</translation></message>
<message><source>The app cannot see what this tool changes.</source><translation>היישום אינו יכול לראות מה הכלי הזה משנה.</translation></message>
<message><source>The app cannot see what this tool runs.</source><translation>היישום אינו יכול לראות מה הכלי הזה מריץ.</translation></message>
<message><source>The app cannot see what this tool sends.</source><translation>היישום אינו יכול לראות מה הכלי הזה שולח.</translation></message>
<message><source>The app closed before this was finished.</source><translation>היישום נסגר לפני שהפעולה הסתיימה.</translation></message>
<message><source>The app has one only on Linux and macOS.</source><translation>ליישום יש ארגז חול רק ב־Linux וב־macOS.</translation></message>
<message><source>The app runs this model itself, so the chat stays on this computer.</source><translation>היישום מריץ את המודל הזה בעצמו, ולכן השיחה נשארת במחשב הזה.</translation></message>
<message><source>The cause: {causeof}</source><translation>הסיבה: {causeof}</translation></message>
<message><source>The cause: {problems}</source><translation>הסיבה: {problems}</translation></message>
<message><source>The certificate of {host} is not trusted.</source><translation>תעודת האבטחה של {host} אינה מהימנה.</translation></message>
<message><source>The chat goes to {address} on this computer.</source><translation>השיחה נשלחת אל {address} במחשב הזה.</translation></message>
<message><source>The chat was not brought back: {strerror}.</source><translation>השיחה לא שוחזרה: {strerror}.</translation></message>
<message><source>The chat was not brought back: {words}.</source><translation>השיחה לא שוחזרה: {words}.</translation></message>
<message><source>The chat was not deleted: {strerror}.</source><translation>השיחה לא נמחקה: {strerror}.</translation></message>
<message><source>The chat was not deleted: {words}.</source><translation>השיחה לא נמחקה: {words}.</translation></message>
<message><source>The chat was not erased.</source><translation>השיחה לא נמחקה לצמיתות.</translation></message>
<message><source>The chat was not erased: {strerror}.</source><translation>השיחה לא נמחקה לצמיתות: {strerror}.</translation></message>
<message><source>The chat was not erased: {words}.</source><translation>השיחה לא נמחקה לצמיתות: {words}.</translation></message>
<message><source>The connection to {baseurl} was removed.</source><translation>החיבור אל {baseurl} הוסר.</translation></message>
<message><source>The connection to {host} failed ({name}).</source><translation>החיבור אל {host} נכשל ({name}).</translation></message>
<message><source>The conversation is being summed up.</source><translation>השיחה מסוכמת כעת.</translation></message>
<message><source>The conversation is being taken back.</source><translation>השיחה מוחזרת כעת לאחור.</translation></message>
<message><source>The cost of {name} is unknown, so the caps on cost cannot count it.</source><translation>העלות של {name} אינה ידועה, ולכן תקרות העלות אינן יכולות לספור אותה.</translation></message>
<message><source>The disk is full.</source><translation>הדיסק מלא.</translation></message>
<message><source>The disk that holds the undo history ({store}) is full.</source><translation>הדיסק שבו היסטוריית הביטול ({store}) מלא.</translation></message>
<message><source>The download of {name} ended early.</source><translation>ההורדה של {name} נקטעה.</translation></message>
<message><source>The error log has more.</source><translation>פרטים נוספים ביומן השגיאות.</translation></message>
<message><source>The files that this turn changed cannot be listed.</source><translation>אי אפשר להציג את הקבצים שהתור הזה שינה.</translation></message>
<message><source>The folder {shown} is missing.</source><translation>התיקייה {shown} חסרה.</translation></message>
<message><source>The key for {title} could not be read.</source><translation>לא ניתן לקרוא את המפתח של {title}.</translation></message>
<message><source>The key for {title} is missing from the keyring.</source><translation>המפתח של {title} חסר במחזיק המפתחות.</translation></message>
<message><source>The key for {title} should be in the environment variable {keyvariable}, which is empty.</source><translation>המפתח של {title} אמור להיות במשתנה הסביבה {keyvariable}, אבל הוא ריק.</translation></message>
<message><source>The key for {title} should be in the environment variable {keyvariable}, which is not set.</source><translation>המפתח של {title} אמור להיות במשתנה הסביבה {keyvariable}, אבל הוא אינו מוגדר.</translation></message>
<message><source>The key is empty, so nothing was saved.</source><translation>המפתח ריק, ולכן לא נשמר דבר.</translation></message>
<message><source>The key is held in memory for this run only.</source><translation>המפתח נשמר בזיכרון להפעלה הזו בלבד.</translation></message>
<message><source>The key may still be in it, as “desktop-agent/{connectionid}”.</source><translation>ייתכן שהמפתח עדיין שם, בשם „⁦desktop-agent/{connectionid}⁩”.</translation></message>
<message><source>The keyring is turned off by PYTHON_KEYRING_BACKEND or keyringrc.cfg.</source><translation>מחזיק המפתחות כובה ב־PYTHON_KEYRING_BACKEND או ב־keyringrc.cfg.</translation></message>
<message><source>The keyring named in PYTHON_KEYRING_BACKEND or keyringrc.cfg could not be loaded.</source><translation>לא ניתן לטעון את מחזיק המפתחות שצוין ב־PYTHON_KEYRING_BACKEND או ב־keyringrc.cfg.</translation></message>
<message><source>The keyring {name} is not used, because it may not protect keys.</source><translation>מחזיק המפתחות {name} אינו בשימוש, כי ייתכן שאינו מגן על המפתחות.</translation></message>
<message><source>The list of unconfirmed instructions could not be saved: {strerror}.</source><translation>לא ניתן היה לשמור את רשימת ההוראות שלא אושרו: {strerror}.</translation></message>
<message><source>The list of unconfirmed instructions could not be saved: {words}.</source><translation>לא ניתן היה לשמור את רשימת ההוראות שלא אושרו: {words}.</translation></message>
<message><source>The list of unconfirmed instructions, {path}, cannot be read.</source><translation>לא ניתן לקרוא את רשימת ההוראות שלא אושרו, {path}.</translation></message>
<message><source>The message has {number} characters, and the limit is {number2}.</source><translation>בהודעה יש {number} תווים, והמגבלה היא {number2}.</translation></message>
<message><source>The message is empty.</source><translation>ההודעה ריקה.</translation></message>
<message><source>The model answered without searching.</source><translation>המודל ענה בלי לחפש.</translation></message>
<message><source>The model could not sum up the conversation, and nothing was lost.</source><translation>המודל לא הצליח לסכם את השיחה, ודבר לא אבד.</translation></message>
<message><source>The model ended its turn without an answer.</source><translation>המודל סיים את התור בלי תשובה.</translation></message>
<message><source>The model refused to answer.</source><translation>המודל סירב לענות.</translation></message>
<message><source>The model's window of {number} tokens is too small: the tools and instructions alone take about {number2}.</source><translation>חלון המודל, {number} טוקנים, קטן מדי: הכלים וההוראות לבדם תופסים כ־{number2}.</translation></message>
<message><source>The most capable, and quick for its size</source><translation>החזק ביותר, ומהיר ביחס לגודלו</translation></message>
<message><source>The pasted text could not be saved: {strerror}.</source><translation>לא ניתן היה לשמור את הטקסט שהודבק: {strerror}.</translation></message>
<message><source>The persona and the tools can change only between turns.</source><translation>אפשר להחליף דמות וכלים רק בין תורות.</translation></message>
<message><source>The persona's skill {skill} is not active.</source><translation>המיומנות {skill} של הדמות אינה פעילה.</translation></message>
<message><source>The picture cannot be attached, because {words}.</source><translation>אי אפשר לצרף את התמונה: {words}.</translation></message>
<message><source>The program {name} was not found.</source><translation>התוכנה {name} לא נמצאה.</translation></message>
<message><source>The provider’s search failed ({code}).</source><translation>החיפוש של הספק נכשל ({code}).</translation></message>
<message><source>The provider’s search failed.</source><translation>החיפוש של הספק נכשל.</translation></message>
<message><source>The reply from {host} broke off before its end.</source><translation>התשובה מ־{host} נקטעה לפני סופה.</translation></message>
<message><source>The reply was cut off at the model's output limit.</source><translation>התשובה נקטעה במגבלת הפלט של המודל.</translation></message>
<message><source>The repository was changed afterwards, so all of it stays.</source><translation>המאגר שונה לאחר מכן, ולכן הוא נשאר כולו כפי שהוא.</translation></message>
<message><source>The server dropped part of this conversation to fit a window of about {number} tokens, so the model may have missed something.</source><translation>השרת השמיט חלק מהשיחה כדי שתיכנס לחלון של כ־{number} טוקנים, ולכן ייתכן שהמודל החמיץ משהו.</translation></message>
<message><source>The server refused an image, so the model got a note in place of each.</source><translation>השרת דחה תמונה, ולכן המודל קיבל הערה במקום כל תמונה.</translation></message>
<message><source>The server said: “{quote}”</source><translation>השרת ענה: „{quote}”</translation></message>
<message><source>The session is closed.</source><translation>השיחה סגורה.</translation></message>
<message><source>The summary cannot change during a turn.</source><translation>אי אפשר לשנות את הסיכום במהלך תור.</translation></message>
<message><source>The summary is empty.</source><translation>הסיכום ריק.</translation></message>
<message><source>The system could not restore it: {strerror}.</source><translation>המערכת לא הצליחה לשחזר אותו: {strerror}.</translation></message>
<message><source>The system could not restore it: {words}.</source><translation>המערכת לא הצליחה לשחזר אותו: {words}.</translation></message>
<message><source>The system denies access to it.</source><translation>המערכת חוסמת את הגישה אליו.</translation></message>
<message><source>The temperature must be from 0 to {maxtemperature}.</source><translation>הטמפרטורה צריכה להיות מ־0 עד {maxtemperature}.</translation></message>
<message><source>The undo history in {store} could not be used: {detail}.</source><translation>לא ניתן להשתמש בהיסטוריית הביטול שב־{store}: {detail}.</translation></message>
<message><source>The web</source><translation>האינטרנט</translation></message>
<message><source>The workspace {workspace} is not a folder.</source><translation>סביבת העבודה {workspace} אינה תיקייה.</translation></message>
<message><source>There is already a persona named {name}.</source><translation>כבר יש דמות בשם {name}.</translation></message>
<message><source>There is more here than the {size} that undo keeps, so it cannot bring back the larger files.</source><translation>יש כאן יותר מ־{size} שנשמרים לצורך ביטול, ולכן לא יהיה אפשר להחזיר את הקבצים הגדולים.</translation></message>
<message><source>There is no ended turn to go on from.</source><translation>אין תור שהסתיים שאפשר להמשיך ממנו.</translation></message>
<message><source>There is no persona “{wanted}”.</source><translation>אין דמות בשם „{wanted}”.</translation></message>
<message><source>There is no sandbox here, so it can do anything that you can.</source><translation>אין כאן ארגז חול, ולכן הפקודה יכולה לעשות כל מה שמותר לך.</translation></message>
<message><source>There is no sandbox, so a command can do anything that you can, and asks first.</source><translation>אין ארגז חול, ולכן פקודה יכולה לעשות כל מה שמותר לך, ונדרש לה אישור מראש.</translation></message>
<message><source>These are back without some of their tags or other extended attributes: {names}.</source><translation>אלה חזרו בלי חלק מהתגים או מהמאפיינים המורחבים שלהם: {names}.</translation></message>
<message><source>These are back, but are no longer hard links to all their other names: {names}.</source><translation>אלה חזרו, אך אינם עוד קישורים קשיחים לכל שמותיהם האחרים: {names}.</translation></message>
<message><source>These changes are no longer in the undo history, so they cannot be taken back.</source><translation>השינויים האלה כבר אינם בהיסטוריית הביטול, ולכן אי אפשר לבטל אותם.</translation></message>
<message><source>These words may have come from a file or a page, so check that they are what you want.</source><translation>ייתכן שהמילים האלה הגיעו מקובץ או מדף, ולכן כדאי לוודא שהן רצויות.</translation></message>
<message><source>They are kept as comments, or under names that end in .disabled.</source><translation>הם נשמרים כהערות, או בשמות שמסתיימים ב־.disabled.</translation></message>
<message><source>They are not followed until you accept them.</source><translation>הן לא יבוצעו עד לאישורן.</translation></message>
<message><source>This answer cannot have the scope {scope}.</source><translation>לתשובה הזו לא יכול להיות ההיקף {scope}.</translation></message>
<message><source>This cannot be undone.</source><translation>אי אפשר לבטל את הפעולה הזו.</translation></message>
<message><source>This change cannot be made.</source><translation>אי אפשר לבצע את השינוי הזה.</translation></message>
<message><source>This chat holds text that you did not type, so check that these words are what you want.</source><translation>בשיחה הזו יש טקסט שלא הקלדת, ולכן כדאי לוודא שהמילים האלה רצויות.</translation></message>
<message><source>This chat is not being saved: {strerror}.</source><translation>השיחה הזו אינה נשמרת: {strerror}.</translation></message>
<message><source>This chat is not being saved: {words}.</source><translation>השיחה הזו אינה נשמרת: {words}.</translation></message>
<message><source>This chat is open in another window or command, so it was not deleted.</source><translation>השיחה הזו פתוחה בחלון אחר או בפקודה אחרת, ולכן לא נמחקה.</translation></message>
<message><source>This computer does not trust the certificate of {host}.</source><translation>המחשב הזה אינו סומך על תעודת האבטחה של {host}.</translation></message>
<message><source>This conversation is too long for {name}.</source><translation>השיחה הזו ארוכה מדי עבור {name}.</translation></message>
<message><source>This database is open in another program.</source><translation>מסד הנתונים הזה פתוח בתוכנית אחרת.</translation></message>
<message><source>This database was changed afterwards, so it stays as it is, with its journal files.</source><translation>מסד הנתונים הזה שונה לאחר מכן, ולכן הוא נשאר כפי שהוא, עם קובצי היומן שלו.</translation></message>
<message><source>This goes to the MCP server “{name}”.</source><translation>זה נשלח לשרת ה־MCP ‏„{name}”.</translation></message>
<message><source>This happened after the app had closed unexpectedly, so it may be your own change.</source><translation>זה קרה אחרי שהיישום נסגר במפתיע, ולכן ייתכן שזה שינוי שלך.</translation></message>
<message><source>This llama.cpp does not know the model's architecture.</source><translation>הגרסה הזו של llama.cpp אינה מכירה את ארכיטקטורת המודל.</translation></message>
<message><source>This model cannot see images, so it got a note in place of each.</source><translation>המודל הזה אינו רואה תמונות, ולכן קיבל הערה במקום כל אחת.</translation></message>
<message><source>This sends data to {url}, unencrypted, with your secret for {join}.</source><translation>נתונים יישלחו אל {url}, ללא הצפנה, עם הסוד שלך עבור {join}.</translation></message>
<message><source>This sends data to {url}, unencrypted.</source><translation>נתונים יישלחו אל {url}, ללא הצפנה.</translation></message>
<message><source>This sends data to {url}, with your secret for {join}.</source><translation>נתונים יישלחו אל {url}, עם הסוד שלך עבור {join}.</translation></message>
<message><source>This sends data to {url}.</source><translation>נתונים יישלחו אל {url}.</translation></message>
<message><source>This session cannot read files.</source><translation>השיחה הזו אינה יכולה לקרוא קבצים.</translation></message>
<message><source>This session keeps no checkpoints.</source><translation>בשיחה הזו לא נשמרות נקודות שחזור.</translation></message>
<message><source>This turn has cost {words}, and the cap for a turn is {words2}.</source><translation>התור הזה עלה {words}, והתקרה לתור היא {words2}.</translation></message>
<message numerus="yes"><source>This turn has reached its cap of {n} requests to the model.</source><translation><numerusform>התור הזה הגיע לתקרה של בקשה אחת למודל.</numerusform><numerusform>התור הזה הגיע לתקרה של {n} בקשות למודל.</numerusform></translation></message>
<message><source>This version of macOS has no sandbox-exec.</source><translation>בגרסה הזו של macOS אין sandbox-exec.</translation></message>
<message><source>Timed out after {number} s</source><translation>הזמן תם אחרי {number} שנ׳</translation></message>
<message><source>To</source><translation>יעד</translation></message>
<message><source>To avoid entering it each time, put it in an environment variable and name that in the connection.</source><translation>כדי לא להזין אותו בכל פעם, אפשר לשים אותו במשתנה סביבה ולציין את שמו בחיבור.</translation></message>
<message><source>To the trash</source><translation>לסל המחזור</translation></message>
<message><source>Today has cost {words}, and the cap for a day is {words2}.</source><translation>העלות היום היא {words}, והתקרה ליום היא {words2}.</translation></message>
<message numerus="yes"><source>Today has reached its cap of {n} messages.</source><translation><numerusform>הגעת היום לתקרה של הודעה אחת.</numerusform><numerusform>הגעת היום לתקרה של {n} הודעות.</numerusform></translation></message>
<message><source>Tools of MCP servers</source><translation>כלים של שרתי MCP</translation></message>
<message><source>Try again in a moment.</source><translation>יש לנסות שוב בעוד רגע.</translation></message>
<message><source>Try again later.</source><translation>יש לנסות שוב מאוחר יותר.</translation></message>
<message><source>Try again.</source><translation>יש לנסות שוב.</translation></message>
<message><source>Trying llama.cpp</source><translation>בודק את llama.cpp</translation></message>
<message><source>Turn {turn} did not change {join}, and {number} more.</source><translation>תור {turn} לא שינה את {join}, ועוד {number}.</translation></message>
<message><source>Turn {turn} did not change {join}.</source><translation>תור {turn} לא שינה את {join}.</translation></message>
<message><source>Turn {turn} of this session changed no files.</source><translation>תור {turn} בשיחה הזו לא שינה קבצים.</translation></message>
<message><source>Undo</source><translation>ביטול שינויים</translation></message>
<message><source>Undo cannot bring back a file of more than {size} if it is changed or deleted: {names}.</source><translation>הביטול אינו יכול להחזיר קובץ גדול מ־{size} אם ישונה או יימחק: {names}.</translation></message>
<message><source>Undo cannot bring back what is stored only in the cloud: {names}.</source><translation>הביטול אינו יכול להחזיר את מה ששמור רק בענן: {names}.</translation></message>
<message><source>Undo cannot bring back what it cannot read: {names}.</source><translation>הביטול אינו יכול להחזיר את מה שאי אפשר לקרוא: {names}.</translation></message>
<message><source>Undo covers only the workspace.</source><translation>הביטול מכסה רק את סביבת העבודה.</translation></message>
<message numerus="yes"><source>Undo does not cover a folder of more than {n} files: {names}.</source><translation><numerusform>הביטול אינו מכסה תיקייה עם יותר מקובץ אחד: {names}.</numerusform><numerusform>הביטול אינו מכסה תיקייה עם יותר מ־{n} קבצים: {names}.</numerusform></translation></message>
<message><source>Undo does not cover a whole home folder or drive: {names}.</source><translation>הביטול אינו מכסה תיקיית בית שלמה או כונן שלם: {names}.</translation></message>
<message><source>Undo does not cover it.</source><translation>הביטול אינו מכסה זאת.</translation></message>
<message><source>Undo does not cover the app's own files: {names}.</source><translation>הביטול אינו מכסה את הקבצים של היישום עצמו: {names}.</translation></message>
<message><source>Undo keeps no copy of these folders, which their programs can make again: {names}.</source><translation>לא נשמר עותק של התיקיות האלה, שהתוכניות שלהן יכולות ליצור מחדש: {names}.</translation></message>
<message><source>Undo may miss some of “{title}”.</source><translation>ייתכן שהביטול יחמיץ חלק מ„{title}”.</translation></message>
<message><source>Undoing: {number} of {number2}</source><translation>מבטל: {number} מתוך {number2}</translation></message>
<message><source>Unless you allow more, they can change only the workspace, and cannot reach your home folder, secrets files or the network.</source><translation>בלי אישור נוסף ממך, הן יכולות לשנות רק את סביבת העבודה, ואין להן גישה לתיקיית הבית, לקובצי סודות או לרשת.</translation></message>
<message><source>Unlock the keyring and try again.</source><translation>יש לפתוח את מחזיק המפתחות ולנסות שוב.</translation></message>
<message><source>Update the app to open it.</source><translation>יש לעדכן את היישום כדי לפתוח אותה.</translation></message>
<message><source>Update the app.</source><translation>יש לעדכן את היישום.</translation></message>
<message><source>Update the engine, or choose another model.</source><translation>יש לעדכן את המנוע, או לבחור מודל אחר.</translation></message>
<message><source>Update the plan</source><translation>עדכון התוכנית</translation></message>
<message><source>Updating the plan</source><translation>מעדכן את התוכנית</translation></message>
<message><source>Use the skill {name}</source><translation>שימוש במיומנות {name}</translation></message>
<message><source>Use {name} from {name2}</source><translation>שימוש ב־{name} של {name2}</translation></message>
<message><source>Using {name} from {name2}</source><translation>משתמש ב־{name} של {name2}</translation></message>
<message><source>View the memories</source><translation>עיון בזיכרונות</translation></message>
<message><source>Viewing the memories</source><translation>מעיין בזיכרונות</translation></message>
<message><source>Wait a little and try again.</source><translation>יש להמתין מעט ולנסות שוב.</translation></message>
<message><source>Wait for it.</source><translation>יש להמתין לסיום.</translation></message>
<message><source>Wait until that is done.</source><translation>יש להמתין לסיום.</translation></message>
<message><source>Waiting for another task to finish in this folder</source><translation>ממתין לסיום משימה אחרת בתיקייה הזו</translation></message>
<message><source>Waiting for other requests to end, since today’s cap is near…</source><translation>בהמתנה לסיום בקשות אחרות, כי התקרה להיום קרובה…</translation></message>
<message><source>Waiting for the model to finish another request…</source><translation>ממתין שהמודל יסיים בקשה אחרת…</translation></message>
<message><source>Web</source><translation>אינטרנט</translation></message>
<message><source>Webhook tools</source><translation>כלי Webhook</translation></message>
<message><source>Webhooks</source><translation>כלי Webhook</translation></message>
<message><source>What has arrived is kept, so the download can be resumed.</source><translation>מה שכבר ירד נשמר, כך שאפשר להמשיך את ההורדה.</translation></message>
<message><source>What is there now cannot be read, so it could not be brought back again.</source><translation>אי אפשר לקרוא את מה שנמצא שם עכשיו, ולכן לא יהיה אפשר להחזיר אותו.</translation></message>
<message><source>What is there now is larger than the {size} that undo keeps, so it could not be brought back again.</source><translation>מה שנמצא שם עכשיו גדול מ־{size} שנשמרים לצורך ביטול, ולכן לא יהיה אפשר להחזיר אותו.</translation></message>
<message><source>What it sends cannot be taken back.</source><translation>אי אפשר להחזיר את מה שיישלח.</translation></message>
<message><source>Whatever is written in it goes to {site}.</source><translation>כל מה שכתוב בה יישלח אל {site}.</translation></message>
<message><source>Write {shown}</source><translation>כתיבת {shown}</translation></message>
<message><source>Writing {shown}</source><translation>כותב את {shown}</translation></message>
<message numerus="yes"><source>Wrote {n} lines</source><translation><numerusform>נכתבה שורה אחת</numerusform><numerusform>נכתבו {n} שורות</numerusform></translation></message>
<message><source>You can undo this.</source><translation>אפשר לבטל את הפעולה הזו.</translation></message>
<message><source>You can undo what it changes in the workspace.</source><translation>אפשר לבטל את מה שישתנה בסביבת העבודה.</translation></message>
<message><source>Your account at {host} is out of credit or at its spending limit.</source><translation>בחשבון שלך ב־{host} נגמרה היתרה, או שהוא הגיע למגבלת ההוצאות.</translation></message>
<message><source>Your messages, and what the agent reads, are sent to {address}.</source><translation>ההודעות שלך, ומה שהסוכן קורא, נשלחים אל {address}.</translation></message>
<message><source>Your messages, and what the agent reads, are sent to {baseurl}.</source><translation>ההודעות שלך, ומה שהסוכן קורא, נשלחים אל {baseurl}.</translation></message>
<message><source>a number</source><translation>מספר</translation></message>
<message><source>a whole number</source><translation>מספר שלם</translation></message>
<message><source>at least {words}, {size}</source><translation>לפחות {words}, {size}</translation></message>
<message><source>empty</source><translation>ריקה</translation></message>
<message><source>it describes no persona.</source><translation>הוא אינו מתאר דמות.</translation></message>
<message><source>line {line}</source><translation>שורה {line}</translation></message>
<message><source>line {number}</source><translation>שורה {number}</translation></message>
<message><source>llama.cpp could not be installed.</source><translation>לא ניתן להתקין את llama.cpp.</translation></message>
<message><source>llama.cpp could not load {name}.</source><translation>המנוע llama.cpp לא הצליח לטעון את {name}.</translation></message>
<message><source>llama.cpp is not installed.</source><translation>המנוע llama.cpp אינו מותקן.</translation></message>
<message><source>llama.cpp stopped while running {name}.</source><translation>המנוע llama.cpp נעצר בזמן שהריץ את {name}.</translation></message>
<message><source>llama.cpp was downloaded, but does not run on this computer.</source><translation>ההורדה של llama.cpp הושלמה, אבל הוא אינו פועל במחשב הזה.</translation></message>
<message><source>not counted</source><translation>לא נספר</translation></message>
<message><source>only the link</source><translation>רק הקישור</translation></message>
<message><source>page {number}</source><translation>עמוד {number}</translation></message>
<message><source>pages {numbers}</source><translation>עמודים {numbers}</translation></message>
<message><source>slide {number}</source><translation>שקופית {number}</translation></message>
<message><source>true or false</source><translation>true או false</translation></message>
<message><source>under $0.0001</source><translation>פחות מ־$0.0001</translation></message>
<message><source>under $0.0001 (estimated)</source><translation>פחות מ־$0.0001 (משוער)</translation></message>
<message><source>under $0.0001 + unknown</source><translation>פחות מ־$0.0001 + לא ידוע</translation></message>
<message><source>under $0.0001 + unknown (estimated)</source><translation>פחות מ־$0.0001 + לא ידוע (משוער)</translation></message>
<message><source>unknown</source><translation>לא ידוע</translation></message>
<message><source>unknown (estimated)</source><translation>לא ידוע (משוער)</translation></message>
<message><source>{filename} could not be changed: {strerror}.</source><translation>לא ניתן לשנות את {filename}: {strerror}.</translation></message>
<message><source>{folder} could not be changed: {strerror}.</source><translation>לא ניתן לשנות את {folder}: {strerror}.</translation></message>
<message><source>{folder} is not one of the knowledge base's folders.</source><translation>התיקייה {folder} אינה במאגר הידע.</translation></message>
<message><source>{given} cannot be attached, because it is not a file.</source><translation>אי אפשר לצרף את {given}, כי זה אינו קובץ.</translation></message>
<message><source>{given} cannot be attached: {getattr}.</source><translation>אי אפשר לצרף את {given}: {getattr}.</translation></message>
<message><source>{given} cannot be attached: {words}.</source><translation>אי אפשר לצרף את {given}: {words}.</translation></message>
<message><source>{host} could not finish the request (HTTP {status}).</source><translation>השרת {host} לא הצליח להשלים את הבקשה (קוד HTTP {status}).</translation></message>
<message><source>{host} could not finish the request.</source><translation>השרת {host} לא הצליח להשלים את הבקשה.</translation></message>
<message><source>{host} did not answer like a model server.</source><translation>השרת {host} לא ענה כמו שרת מודלים.</translation></message>
<message><source>{host} did not give out {name} (HTTP {statuscode}).</source><translation>השרת {host} לא מסר את {name} (קוד HTTP {statuscode}).</translation></message>
<message><source>{host} does not allow this request with your API key.</source><translation>השרת {host} אינו מתיר את הבקשה הזו עם מפתח ה־API שלך.</translation></message>
<message><source>{host} gave no size and checksum for {name}, so it was not downloaded.</source><translation>השרת {host} לא מסר גודל וסכום ביקורת עבור {name}, ולכן הקובץ לא הורד.</translation></message>
<message><source>{host} has no model “{name}”.</source><translation>בשרת {host} אין מודל בשם „{name}”.</translation></message>
<message><source>{host} is limiting how fast you can use it.</source><translation>השרת {host} מגביל את קצב השימוש שלך.</translation></message>
<message><source>{host} needs an API key.</source><translation>נדרש מפתח API עבור {host}.</translation></message>
<message><source>{host} no longer accepts the earlier thinking in this conversation.</source><translation>השרת {host} כבר אינו מקבל את תהליך החשיבה הקודם בשיחה הזו.</translation></message>
<message><source>{host} redirects to another address.</source><translation>השרת {host} מפנה לכתובת אחרת.</translation></message>
<message><source>{host} refused the API key.</source><translation>השרת {host} דחה את מפתח ה־API.</translation></message>
<message><source>{host} rejected the request.</source><translation>השרת {host} דחה את הבקשה.</translation></message>
<message><source>{kind} did not start ({fault}).</source><translation>{kind} לא הופעל ({fault}).</translation></message>
<message><source>{model} is not a GGUF file, and the model in use has no server to ask for it.</source><translation>{model} אינו קובץ GGUF, ולמודל שבשימוש אין שרת שאפשר לבקש אותו ממנו.</translation></message>
<message><source>{names} are outside the workspace.</source><translation>{names} נמצאים מחוץ לסביבת העבודה.</translation></message>
<message><source>{names} are part of Git's own records, which can make Git run programs.</source><translation>{names} הם חלק מהרשומות הפנימיות של Git, שיכולות לגרום ל־Git להריץ תוכנות.</translation></message>
<message><source>{names} are part of this app's own settings and data.</source><translation>{names} הם חלק מההגדרות ומהנתונים של היישום עצמו.</translation></message>
<message><source>{names} can make programs start by themselves, such as when you log in or open the folder.</source><translation>{names} יכול לגרום לתוכניות לפעול מעצמן, למשל בכניסה למערכת או בפתיחת התיקייה.</translation></message>
<message><source>{names} is outside the workspace.</source><translation>{names} נמצא מחוץ לסביבת העבודה.</translation></message>
<message><source>{names} is part of Git's own records, which can make Git run programs.</source><translation>{names} הוא חלק מהרשומות הפנימיות של Git, שיכולות לגרום ל־Git להריץ תוכנות.</translation></message>
<message><source>{names} is part of this app's own settings and data.</source><translation>{names} הוא חלק מההגדרות ומהנתונים של היישום עצמו.</translation></message>
<message><source>{names} may hold passwords or keys.</source><translation>ייתכן שיש סיסמאות או מפתחות ב־{names}.</translation></message>
<message><source>{name} (cannot be opened)</source><translation>{name} (אי אפשר לפתוח)</translation></message>
<message><source>{name} arrived with the wrong checksum and was deleted.</source><translation>הקובץ {name} הגיע עם סכום ביקורת שגוי ונמחק.</translation></message>
<message><source>{name} cannot use tools natively.</source><translation>למודל {name} אין תמיכה מובנית בכלים.</translation></message>
<message><source>{name} had not loaded after {number} minutes.</source><translation>המודל {name} לא נטען גם אחרי {number} דקות.</translation></message>
<message><source>{name} has a window of {trainedwindow} tokens, too few for a chat.</source><translation>למודל {name} יש חלון של {trainedwindow} טוקנים, מעט מדי לשיחה.</translation></message>
<message><source>{name} was unloaded while it was answering.</source><translation>המודל {name} הוסר מהזיכרון בזמן שענה.</translation></message>
<message><source>{number} of {number2} done</source><translation>הושלמו {number} מתוך {number2}</translation></message>
<message numerus="yes"><source>{n} bytes</source><translation><numerusform>בית אחד</numerusform><numerusform>{n} בתים</numerusform></translation></message>
<message numerus="yes"><source>{n} charts</source><translation><numerusform>תרשים אחד</numerusform><numerusform>{n} תרשימים</numerusform></translation></message>
<message numerus="yes"><source>{n} comments</source><translation><numerusform>הערה אחת</numerusform><numerusform>{n} הערות</numerusform></translation></message>
<message numerus="yes"><source>{n} documents, {words}</source><translation><numerusform>מסמך אחד, {words}</numerusform><numerusform>{n} מסמכים, {words}</numerusform></translation></message>
<message numerus="yes"><source>{n} files</source><translation><numerusform>קובץ אחד</numerusform><numerusform>{n} קבצים</numerusform></translation></message>
<message numerus="yes"><source>{n} files and {words}</source><translation><numerusform>קובץ אחד וגם {words}</numerusform><numerusform>{n} קבצים וגם {words}</numerusform></translation></message>
<message numerus="yes"><source>{n} folders</source><translation><numerusform>תיקייה אחת</numerusform><numerusform>{n} תיקיות</numerusform></translation></message>
<message numerus="yes"><source>{n} memories</source><translation><numerusform>זיכרון אחד</numerusform><numerusform>{n} זיכרונות</numerusform></translation></message>
<message numerus="yes"><source>{n} other parts</source><translation><numerusform>חלק נוסף אחד</numerusform><numerusform>{n} חלקים נוספים</numerusform></translation></message>
<message numerus="yes"><source>{n} passages</source><translation><numerusform>קטע אחד</numerusform><numerusform>{n} קטעים</numerusform></translation></message>
<message numerus="yes"><source>{n} pictures</source><translation><numerusform>תמונה אחת</numerusform><numerusform>{n} תמונות</numerusform></translation></message>
<message numerus="yes"><source>{n} pivot tables</source><translation><numerusform>טבלת ציר אחת</numerusform><numerusform>{n} טבלאות ציר</numerusform></translation></message>
<message numerus="yes"><source>{n} results</source><translation><numerusform>תוצאה אחת</numerusform><numerusform>{n} תוצאות</numerusform></translation></message>
<message numerus="yes"><source>{n} shapes</source><translation><numerusform>צורה אחת</numerusform><numerusform>{n} צורות</numerusform></translation></message>
<message numerus="yes"><source>{n} skills</source><translation><numerusform>מיומנות אחת</numerusform><numerusform>{n} מיומנויות</numerusform></translation></message>
<message numerus="yes"><source>{n} tables</source><translation><numerusform>טבלה אחת</numerusform><numerusform>{n} טבלאות</numerusform></translation></message>
<message><source>{path} could not be deleted: {strerror}.</source><translation>לא ניתן למחוק את {path}: {strerror}.</translation></message>
<message><source>{path} is from a newer version of Desktop Agent.</source><translation>{path} שייך לגרסה חדשה יותר של Desktop Agent.</translation></message>
<message><source>{shown} cannot be opened as a folder: {strerror}.</source><translation>אי אפשר לפתוח את {shown} כתיקייה: {strerror}.</translation></message>
<message><source>{shown} holds Desktop Agent's own data, so it is not indexed.</source><translation>התיקייה {shown} מכילה נתונים של Desktop Agent עצמו, ולכן אינה נכללת באינדקס.</translation></message>
<message><source>{shown} is no longer a folder.</source><translation>{shown} כבר אינה תיקייה.</translation></message>
<message><source>{shown} is now a link, which could lead anywhere.</source><translation>{shown} הוא עכשיו קישור, שעלול להוביל לכל מקום.</translation></message>
<message><source>{shown} may hold keys or passwords, so it is not indexed.</source><translation>התיקייה {shown} עשויה להכיל מפתחות או סיסמאות, ולכן אינה נכללת באינדקס.</translation></message>
<message><source>{target} could not be written: {strerror}.</source><translation>לא ניתן לכתוב את {target}: {strerror}.</translation></message>
<message><source>{title} runs this model at {address}, so the chat stays on this computer.</source><translation>המודל הזה רץ ב־{title} בכתובת {address}, ולכן השיחה נשארת במחשב הזה.</translation></message>
<message><source>{wanted} is not a usable path to a persona file.</source><translation>{wanted} אינו נתיב תקין לקובץ דמות.</translation></message>
<message><source>{what} needs {size} and some to spare, but the disk that holds {folder} has {size2} free.</source><translation>עבור {what} נדרשים {size} ועוד מעט, אבל בדיסק של {folder} פנויים {size2}.</translation></message>
<message><source>{words}, {size}</source><translation>{words}, {size}</translation></message>
<message><source>{words}: cannot be shown, because {words2}</source><translation>{words}: אי אפשר להציג ({words2})</translation></message>
<message><source>{words}: {number} by {number2} pixels, {size}</source><translation>{words}: {number} על {number2} פיקסלים, {size}</translation></message>
<message><source>{words}: {number} by {number2} pixels, {size}, the first of {number3} pages or frames</source><translation>{words}: {number} על {number2} פיקסלים, {size}, הראשון מתוך {number3} עמודים או פריימים</translation></message>
<message><source>{words}: {size} of {size2}</source><translation>{words}: {size} מתוך {size2}</translation></message>
<message><source>{words}…</source><translation>{words}…</translation></message>
</context></TS>
