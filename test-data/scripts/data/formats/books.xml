<?xml version="1.0"?>
<shelf>
<book id="1">
  <title>A</title>
</book><book><title>B</title></book>
<books>no</books>
<book id="3"/>
<book><book>inner</book>tail</book>
</shelf>
